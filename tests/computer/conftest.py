import pytest

from moderator.computer import summons
from teams.computer import runner
from tests.web.conftest import echo  # noqa: F401


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(summons, "MOST_HESITATION_SECONDS", 0)
    monkeypatch.setattr(summons, "BETWEEN_TURNS_SECONDS", 0)


@pytest.fixture(autouse=True)
def every_failure_logged(monkeypatch):
    monkeypatch.setattr(runner.logger, "filters", [])
