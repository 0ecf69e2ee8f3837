"""Long work reports at least every 50 ms or so; the callback cancels it by raising."""

from collections.abc import Callable, Iterator

from engine.base.translation import Phrase

# What is being done, and the share of it that is finished where that is known.
Progress = Callable[[Phrase, float | None], None]


def unwatched(_activity: Phrase, _share: float | None) -> None:
    """The progress callback for work that nobody watches."""


def chunks(count: int, size: int, activity: Phrase, progress: Progress) -> Iterator[slice]:
    """Slices of `size` that cover `count` items, with a report of progress before each."""
    for first in range(0, count, size):
        progress(activity, first / count)
        yield slice(first, min(first + size, count))
