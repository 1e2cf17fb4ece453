"""Django's settings. What varies between sites comes from the environment, which `pathloom serve` fills in."""

import os
from datetime import timedelta
from typing import Any
from urllib.parse import urlsplit

from pathloom.web.deployment import read_database, read_deployment
from pathloom.web.logs import logging_settings
from pathloom.web.mail_settings import read_mail_server
from pathloom.web.sign_on_settings import ALLAUTH_APPS, read_sign_on
from pathloom.web.site import DATABASE_FILE, DEMO_FILE, SECRET_KEY_FILE, data_folder
from pathloom.web.storage.location import read_storage

DATA_FOLDER = data_folder()
SITE_URL = os.environ.get("PATHLOOM_URL", "").rstrip("/")
DEMO = (DATA_FOLDER / DEMO_FILE).is_file()
ENCODER = os.environ.get("PATHLOOM_ENCODER", "").strip()  # a name on the Hugging Face hub, or a folder
MAIL_SERVER = None if DEMO else read_mail_server(os.environ)
DEPLOYMENT = read_deployment({} if DEMO else os.environ)
SIGN_ON = None if DEMO else read_sign_on(os.environ)
MAX_UPLOAD_BYTES = 500 * 1000**2

_key = DATA_FOLDER / SECRET_KEY_FILE
SECRET_KEY = DEPLOYMENT.secret_key or (_key.read_text().strip() if _key.exists() else "")

# Lowest layer first. An app's urls.py, if it has one, is included.
PATHLOOM_APPS = [
    "pathloom.web.ui",
    "pathloom.web.jobs",
    "pathloom.web.backups",
    "pathloom.web.accounts",
    "pathloom.web.notices",
    "pathloom.web.operations",
    "pathloom.web.audit",
    "pathloom.web.courses",
    "pathloom.web.classes",
    "pathloom.web.learning",
    "pathloom.web.training",
    "pathloom.web.authoring",
    "pathloom.web.studio",
    "pathloom.web.vetting",
    "pathloom.web.library",
    "pathloom.web.reading",
    "pathloom.web.suggestions",
    "pathloom.web.linking",
    "pathloom.web.themes",
    "pathloom.web.groupwork",
    "pathloom.web.assessments",
    "pathloom.web.scenarios",
    "pathloom.web.game",
    "pathloom.web.teams",
    "pathloom.web.hosting",
    "pathloom.web.grades",
    "pathloom.web.reviews",
    "pathloom.web.insights",
    "pathloom.web.surveys",
    "pathloom.web.evidence",
    "pathloom.web.experiments",
    "pathloom.web.outcomes",
    "pathloom.web.registry",
    "pathloom.web.profiles",
    "pathloom.web.careers",
    "pathloom.web.advising",
    "pathloom.web.alerts",
    "pathloom.web.graduates",
    "pathloom.web.partners",
    "pathloom.web.exchange",
    "pathloom.web.projects",
    "pathloom.web.placements",
    "pathloom.web.applications",
    "pathloom.web.allocation",
    "pathloom.web.demand",
    "pathloom.web.impact",
    "pathloom.web.lms",
    "pathloom.web.passback",
    "pathloom.web.sso",
    "pathloom.web.xapi",
    "pathloom.web.imports",
    "pathloom.web.rest",
    "pathloom.web.clients",
    "pathloom.web.privacy",
    "pathloom.web.merging",
    "pathloom.web.demo",
]
INSTALLED_APPS = [
    *PATHLOOM_APPS,
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
    "axes",
    "django_tasks",
    "django_tasks_db",
    *(ALLAUTH_APPS if SIGN_ON else []),
]
MIGRATION_MODULES = {"account": None, "socialaccount": None}  # allauth's, which has no tables here
MIDDLEWARE = [
    "pathloom.web.operations.middleware.FrontDoor",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "pathloom.web.lms.frames.KeepInFrame",
    "pathloom.web.accounts.language.SpeakHerLanguage",
    "pathloom.web.ui.middleware.SafeDefaults",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.auth.middleware.LoginRequiredMiddleware",  # before the CSRF check, which reads a whole upload
    "pathloom.web.accounts.confinement.ConfinePartners",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
    "pathloom.web.privacy.access.RecordAccess",
]
ROOT_URLCONF = "pathloom.web.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": ["django.templatetags.i18n", "django.templatetags.static", "pathloom.web.ui.templatetags.ui"],
        },
    }
]
FORM_RENDERER = "pathloom.web.ui.forms.Renderer"

DATABASES: dict[str, Any] = {
    "default": read_database(os.environ["DATABASE_URL"])
    if os.environ.get("DATABASE_URL") and not DEMO
    else {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_FOLDER / DATABASE_FILE, "CONN_MAX_AGE": None}
}
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    DATABASES["default"]["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 60,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
    }
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TASKS = {"default": {"BACKEND": "pathloom.web.jobs.backend.Backend", "QUEUES": ["default", "training", "imports"]}}

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "pathloom.web.accounts.sessions.Backend"]
SESSION_ENGINE = "pathloom.web.accounts.sessions"
PASSWORD_HASHERS = ["pathloom.web.accounts.passwords.Hasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
PASSWORD_RESET_TIMEOUT = int(timedelta(days=14).total_seconds())  # links are handed out on paper, a week ahead
LOGIN_URL = LOGOUT_REDIRECT_URL = "accounts:sign_in"
LOGIN_REDIRECT_URL = "/"
PARTNER_START_URL = "partners:standing"  # where "/" takes a company's member
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]  # a campus shares one address
AXES_USERNAME_CALLABLE = "pathloom.web.accounts.passwords.attempted_username"
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = timedelta(minutes=10)
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True
AXES_LOCKOUT_TEMPLATE = "accounts/locked.html"

ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *os.environ.get("PATHLOOM_HOSTS", "").split()]
CSRF_TRUSTED_ORIGINS = [SITE_URL] if SITE_URL else []
CSRF_FAILURE_VIEW = "pathloom.web.ui.errors.stale_form"
if urlsplit(SITE_URL).scheme == "https":
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT, SECURE_SSL_HOST = True, urlsplit(SITE_URL).netloc
    SECURE_HSTS_SECONDS = DEPLOYMENT.hsts_days * 24 * 3600
    # HSTS for subdomains, and preloading, would bind other sites of the institution for a year.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
DATA_UPLOAD_MAX_NUMBER_FIELDS = 20_000  # a tick box for each student or concept

LANGUAGE_CODE = "en-gb"
TIME_ZONE = "UTC"
STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True
MEDIA_ROOT = DATA_FOLDER / "files"  # has no URL: a view checks who is asking
STORAGES = {
    "default": read_storage({} if DEMO else os.environ),
    "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"},
}

LOGGING = logging_settings(DEPLOYMENT.log_format, DEPLOYMENT.log_level)
