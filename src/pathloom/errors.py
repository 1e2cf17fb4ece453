"""The one error that is the user's to fix."""


class InputError(Exception):
    """Bad input. The message names the file, the row and the cause, and is shown as it is."""


class NotEstimable(InputError):
    """The data cannot give this one figure. A report prints the message in its place, and goes on."""
