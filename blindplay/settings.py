"""Django's settings. docs/running.md lists the environment variables that change them."""

import hashlib
from pathlib import Path
from urllib.parse import urlsplit

from blindplay import environment

PACKAGE = Path(__file__).resolve().parent
DATA = environment.data_folder()
PUBLIC_URL = environment.public_url()
BEHIND_TLS = PUBLIC_URL.startswith("https:")
OPEN_CREATION = environment.switch("BLINDPLAY_OPEN")
REQUESTS_A_MINUTE = environment.count("BLINDPLAY_RATE", 1200)
SMTP = environment.smtp(PUBLIC_URL)
MAIL_FROM = environment.mail_from(PUBLIC_URL)
WEBHOOK_ORIGINS = environment.webhook_origins()

DEBUG = False
SECRET_KEY = environment.secret_key(DATA)
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
if PUBLIC_URL:
    ALLOWED_HOSTS.append(urlsplit(PUBLIC_URL).hostname or "")
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]

INSTALLED_APPS = ["django.contrib.sessions", "blindplay", "moderator", "teams", "spy"]
MIDDLEWARE = [
    "blindplay.web.middleware.protect",
    "django.middleware.security.SecurityMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "moderator.allowances.Allowances",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
ROOT_URLCONF = "blindplay.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        # A wheel carries the templates inside the package; a checkout has them beside it.
        "DIRS": [PACKAGE / "templates", PACKAGE.parent / "templates"],
    }
]
STATIC_URL = "/static/"
STATICFILES_DIRS = [("drawings", PACKAGE / "scenarios" / "drawings")]

DATABASES = {"default": environment.database(DATA)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
CHANNEL_LAYERS = {"default": environment.channel_layer()}
DATA_UPLOAD_MAX_MEMORY_SIZE = 1024 * 1024
MAP_UPLOAD_PATH, MAP_UPLOAD_BYTES = "/new/map/", 16_000_000
"""The one route that takes a larger body."""
DATA_UPLOAD_MAX_NUMBER_FILES = 1

SESSION_ENGINE = "blindplay.web.sessions"
# Browsers share cookies between ports, so two servers on one machine must not use the same name.
SESSION_COOKIE_NAME = f"blindplay_{hashlib.sha256(SECRET_KEY.encode()).hexdigest()[:8]}"
SESSION_COOKIE_AGE = 400 * 24 * 60 * 60
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = BEHIND_TLS
CSRF_COOKIE_HTTPONLY = True
CSRF_FAILURE_VIEW = "blindplay.web.errors.forged"
# Browsers ignore this header on plain HTTP, and complain of it.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if BEHIND_TLS else None
if BEHIND_TLS:
    # With this prefix, no neighbouring subdomain can plant a cookie of the same name.
    SESSION_COOKIE_NAME, CSRF_COOKIE_NAME = f"__Host-{SESSION_COOKIE_NAME}", "__Host-csrftoken"
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

REST_FRAMEWORK: dict[str, object] = {
    "UNAUTHENTICATED_USER": None,
    "DEFAULT_AUTHENTICATION_CLASSES": [],
    "URL_FORMAT_OVERRIDE": None,
}

USE_I18N = False
TIME_ZONE = "UTC"

# No access log: in a sealed game, the paths and times of one team's requests are none of the host's business.
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(message)s"}},
    "filters": {"seldom": {"()": "blindplay.web.logs.OnceAMinute"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"level": "ERROR"},
        "django.security": {"level": "CRITICAL"},
        **{
            name: {"filters": ["seldom"]}
            for name in ("channels_redis.pubsub", "moderator.pings", "moderator.post.courier", "teams.socket")
        },
        "teams.computer.runner": {"filters": ["seldom"]},
    },
}
