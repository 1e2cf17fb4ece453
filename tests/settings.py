"""The real settings on a throwaway folder. DATABASE_URL runs the tests on PostgreSQL."""

import atexit
import os
import shutil
import tempfile

os.environ["PATHLOOM_DATA"] = tempfile.mkdtemp(prefix="pathloom-tests-")
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"  # Playwright keeps an event loop running
# The tests fill the cores already, where a library's threads would only spin waiting for each other.
os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
os.environ.pop("PATHLOOM_SMTP_HOST", None)  # tests mail only the fixture `mail_server`
os.environ.pop("PATHLOOM_STORAGE", None)  # and store only in their own folder, or the fixture `bucket`
os.environ.pop("PATHLOOM_OIDC_ISSUER", None)  # and sign on only at the fixture `provider`
atexit.register(shutil.rmtree, os.environ["PATHLOOM_DATA"], ignore_errors=True)

from pathloom.web.settings import *  # noqa: E402, F403
from pathloom.web.settings import DATA_FOLDER, DATABASES, INSTALLED_APPS  # noqa: E402
from pathloom.web.sign_on_settings import ALLAUTH_APPS  # noqa: E402

INSTALLED_APPS += ALLAUTH_APPS
SECRET_KEY = "for tests only"
WHITENOISE_AUTOREFRESH = True  # or each new test client would list every static file
DATABASES["default"]["CONN_MAX_AGE"] = 0
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_FOLDER / "tests.sqlite3")}  # a file, which threads can share
    DATABASES["default"]["OPTIONS"]["init_command"] = "PRAGMA journal_mode=WAL; PRAGMA synchronous=OFF"
