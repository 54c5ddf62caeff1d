"""Alerts and the clock in twin games. Both teams' alerts are compared, since a webhook may post where all can read."""

import re
from dataclasses import replace
from unittest.mock import patch

import pytest

from blindplay.engine.game import Game as Play
from moderator import referee
from moderator.post import alerts, clock
from tests.web.table import Table, buy

LIVE = {"blind.reactions": "live"}
RANDOM = r"(?m)^(Date|Message-ID): .*|/mail/#\S+"


@pytest.fixture
def british_turn(db, post, later):
    """Plays it with or without secrets: a purchase, and a German sub in the way of a British battleship."""
    start = Table.in_process(**LIVE)
    start.pass_until("United Kingdom")

    def play(secrets):
        game = referee.load(start.game)
        ships = {(unit.type, unit.zone): unit for unit in game.world.units.values()}
        sail = {"kind": "move", "units": [ships["battleship", "Sea Zone 2"].id], "path": ["Sea Zone 2", "Sea Zone 3"]}
        orders = {"Non-Combat Movement": [sail]}
        if secrets:
            ships["submarine", "Sea Zone 8"].zone = "Sea Zone 3"
            orders["Purchase Units"] = [buy(1)]
        table, seen, titles = seated(game, post), [], []
        while "Develop Weapons" not in titles:
            player = table.asked()
            titles.append(title := player.question["prompt"]["title"])
            if title in orders:
                assert player.commit(*orders[title])[0] == 200
            else:
                player.pass_()
            seen += sent(post, table)
            if (deadline := (clock.read(table.id), clock.revision(table.id))) not in seen:
                seen.append(deadline)
        assert ("A Fleet Arrives" in titles) == secrets
        return seen

    return play


def seated(game, post):
    with patch.object(Play, "new", lambda rules, seed: game):
        table = Table.in_process(**LIVE)
    seats = {power: table.invite(table.axis, powers=[power]) for power in ("Germany", "Japan")}
    post.listen(allies=table.allies, **seats)
    post.subscribe(table.allies, "allies@example.test")
    post.subscribe(seats["Germany"], "germany@example.test")
    table.moderator.post("clock", hours=24)
    return table


def sent(post, table):
    mails = [f"{recipients}\n{message.decode()}" for recipients, message in post.mailed()]
    hooks = [f"{path}\n{headers}\n{body.decode()}" for path, headers, body in post.hook.take()]
    return sorted(re.sub(RANDOM, "*", text.replace(table.id, "*")) for text in mails + hooks)


def test_no_byte_of_an_alert_depends_on_a_secret(british_turn):
    """KNOW-2, REACT-3"""
    plain = british_turn(secrets=False)
    assert british_turn(secrets=True) == plain
    assert {"/Germany", "/Japan", "/allies", "['germany@example.test']", "['allies@example.test']"} == {
        text.partition("\n")[0] for text in plain if isinstance(text, str)
    }


def test_an_alert_for_each_question_would_be_caught(british_turn, monkeypatch):
    honest = alerts.follow

    def dated_by_commit(game, before, after):
        commits = str(game.entries.count())
        honest(game, before, {team: replace(wait, date=commits) for team, wait in after.items()})

    monkeypatch.setattr(alerts, "follow", dated_by_commit)
    assert british_turn(secrets=True) != british_turn(secrets=False)
