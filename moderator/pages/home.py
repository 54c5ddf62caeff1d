"""The home page: this browser's games, those that wait for it first."""

from dataclasses import dataclass
from datetime import UTC, datetime

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from moderator import access, notices, published
from moderator.access import Caller
from moderator.games import role_name
from moderator.models import Game
from moderator.pages.forms import SoloForm
from moderator.pages.hosting import may_create
from moderator.post import chat, clock, waits
from moderator.screens import screen_url

NEVER = datetime.max.replace(tzinfo=UTC)


@dataclass(frozen=True)
class Summary:
    caller: Caller
    role_name: str
    url: str
    date: str
    status: str
    asked: bool
    over: bool
    deadline: clock.Deadline
    reports: int
    messages: int

    @property
    def urgency(self) -> tuple[bool, bool, datetime]:
        return self.over, not self.asked, (self.asked and not self.deadline.paused_at and self.deadline.due) or NEVER


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    devices = access.devices_of(request.session).order_by("-seat__game__created", "seat__role")
    seats = sorted(
        (_summary(access.caller_at(device), device.seat.game) for device in devices), key=lambda seat: seat.urgency
    )
    games = Game.objects.defer("setup").order_by("-created")
    if not access.is_host(request.session):
        games = games.filter(id__in=request.session.get("created", []))
    context = {
        "seats": seats,
        "asked": sum(seat.asked for seat in seats),
        "games": games,
        "may_create": may_create(request),
        "solo": SoloForm(),
    }
    return render(request, "moderator/home.html", context)


def _summary(caller: Caller, game: Game) -> Summary:
    told = waits.read(game)
    wait = told[min(told) if caller.moderates else caller.role]
    status, asked = _status(caller, wait, game.computers)
    return Summary(
        caller=caller,
        role_name=role_name(game.id, caller.role),
        url=screen_url(game.id, caller.role),
        date=wait.date.label,
        status=status,
        asked=asked,
        over=wait.over,
        deadline=clock.read(game.id),
        reports=sum(notices.unread(caller).values()),
        messages=sum(channel.unread for channel in chat.channels(caller)),
    )


def _status(caller: Caller, wait: waits.Wait, computers: list[str]) -> tuple[str, bool]:
    """In words, and whether it is this seat that is asked."""
    if wait.over:
        result = None if caller.moderates else published.view(caller).result
        return result.text if result else "The game is over.", False
    if not wait.teams:
        return "Paused", False
    if wait.teams <= set(computers):
        return "The computer is thinking", False
    if caller.role in wait.teams - set(computers) and (question := published.view(caller).question):
        power = question.prompt.power
        return (f"Waiting for {power}", False) if power and power not in caller.powers else ("Your turn", True)
    return "Waiting for the " + " and the ".join(role_name(caller.game, team) for team in sorted(wait.teams)), False
