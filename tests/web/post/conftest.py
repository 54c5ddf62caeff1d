"""Fixtures for chat, deadlines and alerts."""

import json
from datetime import timedelta

import pytest
from django.utils import timezone

from moderator.post import clock, courier
from tests.web import stand_ins
from tests.web.table import Browser

SITE = "http://games.test"


class Post:
    """Both stand-ins, and the courier's round made by hand."""

    def __init__(self, hook, smtp):
        self.hook, self.smtp = hook, smtp

    def url(self, path):
        return f"http://127.0.0.1:{self.hook.port}/{path}"

    def deliver(self):
        clock.remind()
        for means in courier.SENDERS:
            courier.deliver(means)

    def hooked(self):
        """The path and the headline of each webhook since last asked."""
        self.deliver()
        return sorted((path[1:], json.loads(body)["text"].partition(":")[0]) for path, _, body in self.hook.take())

    def mailed(self):
        self.deliver()
        return self.smtp.take()

    def listen(self, **players):
        for path, player in players.items():
            player.post("alerts", webhook=self.url(path))
        assert self.hooked() == [(path, "Alerts will come here") for path in sorted(players)]

    def subscribe(self, player, address):
        """Gives the link of the first e-mail."""
        player.post("alerts", email=address)
        [(_, question)] = self.mailed()
        link = stand_ins.choices_link(question)
        assert self.choose(link, "start") == 200
        return link

    def choose(self, link, action):
        return Browser().post("/mail/", {"token": link.partition("#")[2], "action": action}).status_code


@pytest.fixture
def post(settings):
    with stand_ins.running(stand_ins.Hook) as hook, stand_ins.running(stand_ins.Smtp) as smtp:
        settings.PUBLIC_URL, settings.MAIL_FROM = SITE, "referee@games.test"
        settings.SMTP = {"host": "127.0.0.1", "port": smtp.port}
        settings.WEBHOOK_ORIGINS = [f"http://127.0.0.1:{hook.port}"]
        yield Post(hook, smtp)


@pytest.fixture
def later(monkeypatch):
    """Stops the time. Each call moves it on, and gives it."""
    now = [timezone.now().replace(microsecond=0)]
    monkeypatch.setattr(timezone, "now", lambda: now[0])

    def move(**by):
        now[0] += timedelta(**by)
        return now[0]

    return move
