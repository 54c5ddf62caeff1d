"""Sessions filed under a hash of their cookie, so that a copy of the database opens no seat."""

import hashlib
from typing import Any

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db.models.functions import Now

from blindplay.web.queries import prepared

_data = prepared(lambda key: Session.objects.filter(pk=key, expire_date__gt=Now()).values_list("session_data"))


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        found = _data(_digest(self.session_key))
        if not found:
            self._session_key = None  # a key that the browser made up is never adopted
        return self.decode(found[0][0]) if found else {}

    def create_model_instance(self, data: dict[str, Any]) -> Any:
        row = super().create_model_instance(data)
        row.session_key = _digest(row.session_key)
        return row

    def exists(self, session_key: str) -> bool:
        return super().exists(_digest(session_key))

    def delete(self, session_key: str | None = None) -> None:
        super().delete(_digest(session_key or self.session_key))


def _digest(key: str | None) -> str:
    """Cut to the width of Django's column."""
    return hashlib.sha256((key or "").encode(errors="replace")).hexdigest()[:40]
