"""The computer's runner in the test's own thread, where it moves only when it is told to."""

import msgspec

from moderator.models import Entry
from teams.computer import worker
from teams.computer.runner import Runner
from tests.web.table import Table

MOST_STEPS = 200


def plainly(job):
    """For tests of the service, which need not wait for the player's thoughts."""
    return worker.think(msgspec.structs.replace(job, wanted="plain answer"))


def play(think=plainly):
    """Until no game waits for the computer. Gives the number of questions that it took up."""
    runner = Runner(think)
    return next(steps for steps in range(MOST_STEPS) if not runner.step())


def give(player, team):
    return player.call("PUT", f"teams/{team}/computer")


def take_back(player, team):
    return player.call("DELETE", f"teams/{team}/computer")


def germany_to_move(sealed=False, **settings):
    """The Axis have just given their team to the computer, at the start of Germany's first turn."""
    table = Table.in_process(sealed, **{"blind.opening": "off", **settings})
    table.pass_until("Germany", "Develop Weapons")
    assert give(table.axis, "axis")[0] == 204
    return table


def turn(table):
    return table.allies.get("view")["date"]["label"]


def commits(game, team="axis"):
    entries = Entry.objects.filter(game=game, team=team).order_by("number")
    return [msgspec.json.decode(orders) for orders in entries.values_list("orders", flat=True)]
