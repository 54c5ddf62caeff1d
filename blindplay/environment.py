"""Reading the environment, with errors that name the variable at fault."""

import os
import re
import secrets
import tempfile
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

import dj_database_url
import platformdirs
from django.core.exceptions import ImproperlyConfigured

SMTP_PORTS = {"smtp": 25, "smtp+starttls": 587, "smtps": 465}


def data_folder() -> Path:
    folder = Path(os.environ.get("BLINDPLAY_DATA") or platformdirs.user_data_dir("blindplay")).expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"BLINDPLAY_DATA: cannot keep data in {folder}: {error.strerror}.") from error
    return folder


def secret_key(folder: Path) -> str:
    path = folder / "secret-key"
    try:
        if not path.exists():
            _write_once(path, secrets.token_urlsafe(48))
        key = path.read_text(encoding="ascii", errors="replace").strip()
    except OSError as error:
        raise ImproperlyConfigured(f"BLINDPLAY_DATA: cannot use {path}: {error.strerror}.") from error
    if not key:
        raise ImproperlyConfigured(f"BLINDPLAY_DATA: {path} is empty. Restore it, or delete it to get a new key.")
    return key


def _write_once(path: Path, text: str) -> None:
    """The file appears whole and private, and of two processes that start together the first one wins."""
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        made = Path(scratch, path.name)
        made.touch(mode=0o600)
        made.write_text(text, encoding="ascii")
        with suppress(FileExistsError):
            try:
                os.link(made, path)
            except PermissionError:  # a file system without hard links
                made.rename(path)


def database(folder: Path) -> dict[str, Any]:
    found: dict[str, Any] = {"ENGINE": "django.db.backends.sqlite3", "NAME": folder / "blindplay.sqlite3"}
    if url := os.environ.get("DATABASE_URL"):
        if not url.startswith(("postgres://", "postgresql://", "sqlite:///")):
            raise ImproperlyConfigured("DATABASE_URL must start with postgresql:// or sqlite:///.")
        try:
            found = dict(dj_database_url.parse(url))
        except ValueError as error:
            raise ImproperlyConfigured("DATABASE_URL cannot be read as a URL.") from error
    if found["ENGINE"].endswith("postgresql"):
        _require("psycopg_pool", "DATABASE_URL", "psycopg[binary,pool]")
        # Without a pool, each thread of each process would hold a connection.
        options: dict[str, Any] = {"pool": {"min_size": 1, "max_size": 10, "timeout": 10}}
        found["CONN_HEALTH_CHECKS"] = True  # so that a restart of the database spoils no later request
    else:
        # SQLite has no row locks: a writer must hold the one lock from the start of its transaction.
        pragmas = "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL"
        options = {"transaction_mode": "IMMEDIATE", "timeout": 20, "init_command": pragmas}
        found["CONN_MAX_AGE"] = None  # opening one costs more than most requests
    return {**found, "OPTIONS": options | found.get("OPTIONS", {})}


def channel_layer() -> dict[str, Any]:
    url = os.environ.get("REDIS_URL")
    if not url:
        return {"BACKEND": "blindplay.web.layer.LocalLayer"}
    if not url.startswith(("redis://", "rediss://", "unix://")):
        raise ImproperlyConfigured("REDIS_URL must start with redis://, rediss:// or unix://.")
    _require("channels_redis", "REDIS_URL", "channels-redis")
    # The core layer drops idle sockets and runs out of connections; this one does neither.
    return {"BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer", "CONFIG": {"hosts": [url]}}


def public_url() -> str:
    url = os.environ.get("BLINDPLAY_URL", "").rstrip("/").lower()  # as a browser's Origin spells it
    with suppress(ValueError):
        parts = urlsplit(url)
        if not url or (parts.scheme in ("http", "https") and parts.hostname and url.endswith(f"//{parts.netloc}")):
            return url
    raise ImproperlyConfigured("BLINDPLAY_URL must be an address with no path, such as https://games.example.org.")


def smtp(public_url: str) -> dict[str, Any]:
    """The arguments of Django's SMTP backend, or none if no e-mail is to be sent."""
    if not (url := os.environ.get("BLINDPLAY_SMTP", "").strip()):
        return {}
    if not public_url:
        raise ImproperlyConfigured("BLINDPLAY_SMTP needs BLINDPLAY_URL, for the links in e-mails.")
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in SMTP_PORTS and parts.hostname:
            return {
                "host": parts.hostname,
                "port": parts.port or SMTP_PORTS[parts.scheme],
                "username": unquote(parts.username or ""),
                "password": unquote(parts.password or ""),
                "use_tls": parts.scheme == "smtp+starttls",
                "use_ssl": parts.scheme == "smtps",
            }
    raise ImproperlyConfigured("BLINDPLAY_SMTP must be smtps://, smtp+starttls:// or smtp://, then user:password@host.")


def mail_from(public_url: str) -> str:
    address = os.environ.get("BLINDPLAY_MAIL_FROM", "").strip()
    if address and not re.fullmatch(r"[\w.+-]+@[\w.-]+", address, re.ASCII):
        raise ImproperlyConfigured("BLINDPLAY_MAIL_FROM must be a bare address, such as games@example.org.")
    return address or f"blindplay@{urlsplit(public_url).hostname}"


def webhook_origins() -> list[str]:
    """A bare host means HTTPS."""
    origins = []
    for entry in os.environ.get("BLINDPLAY_WEBHOOKS", "").lower().replace(",", " ").split():
        found = re.fullmatch(r"(https?://)?((?:[a-z0-9-]{1,63}\.)*[a-z0-9-]{1,63}(?::(\d{1,5}))?)/?", entry, re.ASCII)
        if not found or int(found[3] or 0) > 65535:
            raise ImproperlyConfigured(f"BLINDPLAY_WEBHOOKS must list hosts, such as discord.com, and not {entry!r}.")
        origins.append((found[1] or "https://") + found[2])
    return origins


def switch(name: str) -> bool:
    value = os.environ.get(name) or "0"
    if value not in ("0", "1"):
        raise ImproperlyConfigured(f"{name} must be 0 or 1, not {value!r}.")
    return value == "1"


def count(name: str, default: int) -> int:
    value = os.environ.get(name) or str(default)
    if not (value.isdecimal() and len(value) <= 9 and int(value)):
        raise ImproperlyConfigured(f"{name} must be a whole number from 1 to 999999999, not {value!r}.")
    return int(value)


def _require(module: str, variable: str, package: str) -> None:
    if not find_spec(module):
        raise ImproperlyConfigured(f"{variable} needs a library that is not installed: pip install '{package}'")
