"""Keep reporting progress during a library call that cannot report any itself."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TypeVar

from engine.base.progress import Progress
from engine.base.translation import Phrase

Result = TypeVar("Result")

OPENING = Phrase("Opening the file")


def watch(work: Callable[[], Result], activity: Phrase, progress: Progress) -> Result:
    """On cancelling, the work runs to its end unseen, so it must change nothing shared."""
    pool = ThreadPoolExecutor(1)
    future = pool.submit(work)
    try:
        while not wait([future], timeout=0.04).done:
            progress(activity, None)
    finally:
        pool.shutdown(wait=future.done())
    return future.result()
