"""The two ways in which work ends without a result."""


class InputError(Exception):
    """Bad input or options. The message names the cause and is shown as it is."""


class Cancelled(Exception):
    """Raised by a progress callback to abandon the work that called it."""
