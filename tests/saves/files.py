"""One of each other thing that people keep: files that they write, exports, a browser's cookie and a link."""

import json
import shutil
from datetime import UTC, datetime

from django.contrib.sessions.models import Session
from django.core.management import call_command

from blindplay.tactical import armies, card_files
from moderator.models import Invitation
from tests.computer.kit import give
from tests.scenarios.kit import CROWNS, ISLES
from tests.web.table import Table

MAP = """\
name: The pond
objective: C2
terrain:
  A B C D E
1 . F . . .
2 . . H . W
3 . . . T M
road: A2 B2 C2
stream: A1/A2
hedge: D1/E1 D1/E2
"""
CASE = """\
rules fw.pillbox
turn Germany, Spying Movement
in sz7: Germany 1 sub
in sz8: UK 1 destroyer, 1 transport [1 infantry]
dice 6 3 5
axis: move 1 sub: sz7 > sz8; report 1 sub: sz8
expect axis sees sz8: sub 1 transport, 1 destroyer
"""
SAID, NOTED = "Good luck", "Probably tanks"
NEVER = datetime(2999, 1, 1, tzinfo=UTC)


def write(folder):
    folder.mkdir()
    shutil.copy(CROWNS, folder / "written.scenario.toml")
    call_command("scenario", "import", str(ISLES), "--out", str(folder / "imported.scenario.toml"))
    (folder / "skirmish.scenario.txt").write_text(MAP, "utf-8")
    (folder / "cards.csv").write_text(card_files.write_cards(armies.standard_cards()), "utf-8")
    (folder / "army.csv").write_text("name,count\nRifles,12\nTank,2\n", "utf-8")
    (folder / "case.txt").write_text(CASE, "utf-8")
    call_command("game", "export", finished_game().id, str(folder / "finished.json"))

    table = Table.in_process()
    give(table.allies, "allies")
    call_command("game", "export", table.id, str(folder / "computer.json"))
    cookies = "; ".join(f"{name}={cookie.value}" for name, cookie in table.browser("axis").cookies.items())
    held = {"game": table.id, "cookies": cookies, "invitation": table.link("moderator").partition("#")[2]}
    (folder / "held.json").write_text(json.dumps(held), "utf-8")
    Session.objects.update(expire_date=NEVER)
    Invitation.objects.update(expires=NEVER)


def finished_game():
    """It has dice, a team's addition to their seed, a message, a note and a deadline."""
    table = Table.in_process()
    table.moderator.post("clock", hours=48)
    table.axis.post("orders", orders=[{"kind": "stir", "text": "salt"}])
    table.axis.post("chat/all", text=SAID, key="first")
    table.axis.post("notes", zone="Russia", text=NOTED, units={"tank": 2})
    table.pass_until("Soviet Union", "Develop Weapons").commit(
        {"kind": "research", "technology": "rockets", "count": 2}
    )
    table.allies.post("orders", orders=[{"kind": "resign"}])
    return table
