"""The spy report inbox, and its reports as slips of paper."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from moderator import gateway
from spy.letters import writer_for


@require_safe
def inbox(request: HttpRequest, game: str, role: str) -> HttpResponse:
    if role == gateway.MODERATOR:
        raise Http404
    return gateway.screen(request, "spy/inbox.html", game, role)


@require_safe
def slips(request: HttpRequest, game: str, role: str) -> HttpResponse:
    """One team's notices of one turn, by default the latest. The moderator must name the team."""
    caller = gateway.identify(game, request.session, role)
    teams = gateway.rules(caller).teams
    team = request.GET.get("team") or (None if caller.moderates else role)
    notices = list(gateway.notices_of(caller, team)) if team else []
    turns = list({notice.date.turn: notice.date for notice in notices}.values())
    wanted = request.GET.get("turn", "")
    turn = int(wanted) if wanted.isdecimal() and len(wanted) < 10 else turns and turns[0].turn
    writer = writer_for(caller)
    context = {
        "name": caller.game_name,
        "role": role,
        "screen": gateway.screen_url(game, role),
        "team": team,
        "team_name": teams.get(team or ""),
        "others": {id: name for id, name in teams.items() if caller.moderates and id != team},
        "turns": turns,
        "turn": turn,
        "letters": [writer.letter(notice) for notice in reversed(notices) if notice.date.turn == turn],
    }
    return render(request, "spy/slips.html", context)
