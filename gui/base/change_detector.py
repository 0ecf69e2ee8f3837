"""Spares work whose inputs have not changed."""


class ChangeDetector:
    def __init__(self) -> None:
        self._key: object = None

    def changed(self, *key: object) -> bool:
        changed, self._key = key != self._key, key
        return changed
