import gc
import os
from pathlib import Path
from uuid import uuid4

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


def pytest_collection_modifyitems(items):
    from django.db import connection

    if connection.vendor != "postgresql":
        items[:] = [item for item in items if not item.get_closest_marker("postgresql")]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI has everything that a test can need, so a skip there is a failure."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"skipped in CI: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def s3_server():
    """An S3-compatible server on this computer."""
    from moto.server import ThreadedMotoServer

    server = ThreadedMotoServer("127.0.0.1", 0, verbose=False)
    server.start()
    yield f"http://127.0.0.1:{server.get_host_and_port()[1]}"
    server.stop()


@pytest.fixture
def empty_bucket(s3_server, monkeypatch):
    """The environment that names a new bucket there. Its part for boto3 is in force."""
    import boto3

    for name in [name for name in os.environ if name.startswith("AWS_")]:
        monkeypatch.delenv(name)
    keys = {"AWS_ACCESS_KEY_ID": "tests", "AWS_SECRET_ACCESS_KEY": "tests", "AWS_EC2_METADATA_DISABLED": "true"}
    keys |= {"AWS_ENDPOINT_URL": s3_server, "AWS_DEFAULT_REGION": "us-east-1", "no_proxy": "127.0.0.1"}
    keys |= {"AWS_CONFIG_FILE": os.devnull, "AWS_SHARED_CREDENTIALS_FILE": os.devnull}
    for name, value in keys.items():
        monkeypatch.setenv(name, value)
    boto3.client("s3").create_bucket(Bucket=(name := uuid4().hex))
    return keys | {"PATHLOOM_STORAGE": f"s3://{name}/site"}


@pytest.fixture
def bucket(empty_bucket, settings):
    """Keeps the site's files in a bucket."""
    from pathloom.web.storage.api import site_storage
    from pathloom.web.storage.location import read_storage

    settings.STORAGES = settings.STORAGES | {"default": read_storage(empty_bucket)}
    return site_storage()
