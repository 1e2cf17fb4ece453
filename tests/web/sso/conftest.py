from tests.web.sso.provider import provider  # noqa: F401
