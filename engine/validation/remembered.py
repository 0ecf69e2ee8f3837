"""Keeps recent results for as long as the table or design that they are of."""

from collections.abc import Callable, Hashable
from threading import Lock
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

Result = TypeVar("Result")
_MOST_KEPT = 32
_results: WeakKeyDictionary[object, dict[Hashable, Any]] = WeakKeyDictionary()
_lock = Lock()  # several workers may ask at once


def remembered(owner: object, key: Hashable, work: Callable[[], Result]) -> Result:
    """A result must not refer to its owner, or neither would ever be freed."""
    with _lock:
        recent = _results.setdefault(owner, {})
        result = recent.pop(key, None)
    if result is None:
        result = work()
    with _lock:
        recent[key] = result
        if len(recent) > _MOST_KEPT:
            del recent[next(iter(recent))]
    return result
