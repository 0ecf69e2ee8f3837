"""Words for people. The window installs a translator; the commands speak English."""

from collections.abc import Callable

_translate: Callable[[str], str] = str


def install_translator(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate


def tr(source: str, /, **values: object) -> str:
    """Translate a literal sentence now, and fill its {named} fields."""
    return _translate(source).format(**values)


class Phrase:
    """A sentence that is kept, and so is translated only when `str` shows it."""

    def __init__(self, source: str, /, **values: object) -> None:
        self.source = source
        self.values = values

    def __str__(self) -> str:
        return tr(self.source, **self.values)

    def __repr__(self) -> str:
        return f"Phrase({str(self)!r})"
