from tests.web.xapi.store import lrs  # noqa: F401
