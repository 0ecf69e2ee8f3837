"""Lets the window answer a request to end, such as SIGTERM, from Qt's own loop."""

import signal
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QSocketNotifier

_ENDINGS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP")]


@contextmanager
def ending_on_signals(end: Callable[[], object]) -> Iterator[None]:
    """Python handles a signal only between its own lines, so a socket wakes the loop for it."""
    watched = [each for each in _ENDINGS if signal.getsignal(each) != signal.SIG_IGN]

    received: list[int] = []

    def note(number: int, _frame: object) -> None:
        received.append(number)
        signal.signal(number, signal.SIG_DFL)  # the same signal again does not wait

    def answer() -> None:
        notifier.setEnabled(False)
        end()

    receiver, sender = socket.socketpair()
    sender.setblocking(False)
    notifier = QSocketNotifier(receiver.fileno(), QSocketNotifier.Type.Read)
    notifier.activated.connect(answer)
    earlier_socket = signal.set_wakeup_fd(sender.fileno())
    earlier = {each: signal.signal(each, note) for each in watched}
    try:
        yield
    finally:
        notifier.setEnabled(False)
        for each, handler in earlier.items():
            signal.signal(each, handler)
        signal.set_wakeup_fd(earlier_socket)
        receiver.close()
        sender.close()
    if received:
        signal.raise_signal(received[0])  # so that the sender sees the usual exit status
