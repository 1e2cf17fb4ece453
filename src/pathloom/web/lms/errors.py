from pathloom.errors import InputError


class LmsError(InputError):
    """A call to an LMS failed. `status` is that of its answer, or None if there was no usable one."""

    def __init__(self, message: str, status: int | None = None, body: str = "", *, of_token: bool = False) -> None:
        super().__init__(message)
        self.status, self.body = status, body
        self.of_token = of_token  # it was the request for an access token, so the call itself was never made
