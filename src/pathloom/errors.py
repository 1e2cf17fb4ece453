"""The one error that is the user's to fix."""


class InputError(Exception):
    """Bad input. The message names the file, the row and the cause, and is shown as it is."""
