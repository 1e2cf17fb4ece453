import gc
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=50, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def public_data():
    """The folder of public data sets, which users do not have."""
    folder = Path(os.environ.get("PATHLOOM_TEST_DATA", Path(__file__).parents[2] / "shared" / "data"))
    if not folder.is_dir():
        pytest.skip("no public data sets: set PATHLOOM_TEST_DATA to their folder")
    return folder


@pytest.fixture(scope="session")
def encoder():
    """A small English model, downloaded on first use."""
    from pathloom.errors import InputError
    from pathloom.formats.encoder import load_encoder

    try:
        return load_encoder("Xenova/all-MiniLM-L6-v2")
    except InputError as error:
        pytest.skip(str(error))


@pytest.fixture
def mail_server(settings):
    """Turns mail on, towards a server on this computer. `mail_server.deliver()` gives what arrives."""
    from tests.mail_server import LocalServer

    server = LocalServer()
    settings.MAIL_SERVER = server.named()
    settings.SITE_URL = settings.SITE_URL or "https://learn.example.edu"
    yield server
    server.close()


def pytest_collection_finish():
    from django.contrib.contenttypes.management import create_contenttypes
    from django.db.models.signals import post_migrate

    # Pathloom uses neither table, and Django would fill both again after every test that empties the database.
    post_migrate.disconnect(create_contenttypes)
    post_migrate.disconnect(dispatch_uid="django.contrib.auth.management.create_permissions")
    gc.freeze()  # or the collector would go through every module and test again and again
    gc.set_threshold(50_000, 20, 20)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI has everything that a test can need, so a skip there is a failure."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"skipped in CI: {report.longrepr}"
    return report
