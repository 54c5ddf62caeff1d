"""One of each other file that people keep: what they write themselves, and the export of a finished game."""

import shutil

from django.core.management import call_command

from blindplay.tactical import armies, card_files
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


def write(folder):
    folder.mkdir()
    shutil.copy(CROWNS, folder / "written.scenario.toml")
    call_command("scenario", "import", str(ISLES), "--out", str(folder / "imported.scenario.toml"))
    (folder / "skirmish.scenario.txt").write_text(MAP, "utf-8")
    (folder / "cards.csv").write_text(card_files.write_cards(armies.standard_cards()), "utf-8")
    (folder / "army.csv").write_text("name,count\nRifles,12\nTank,2\n", "utf-8")
    (folder / "case.txt").write_text(CASE, "utf-8")
    call_command("game", "export", finished_game().id, str(folder / "finished.json"))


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
