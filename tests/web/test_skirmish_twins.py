"""The twin test for the skirmish, through every HTTP route and the socket. The secrets are made by orders."""

import pytest
from asgiref.sync import async_to_sync, sync_to_async

from moderator import referee
from moderator.models import Game
from teams import skirmish
from tests.web.routes import IDLE_FIRE
from tests.web.skirmishes import DONE, PANTHER, WOODS, army, attack, deploy, move
from tests.web.twins import Leak, Twin, Twins

pytestmark = pytest.mark.usefixtures("echo")

SEEN = {"Rifles": "E3", "Truck": "E4"}
"""Both Axis armies have these in plain sight."""
SECRET = {"Panther": "A2", "Sniper": "B3", "Mines": "E1"}
"""Behind the woods, or buried. A Militia rides in the Truck too."""
ALLIES = {"Rifles": "G3", "Tank": "H3"}


class SkirmishTwin(Twin):
    idle = IDLE_FIRE

    def _pry(self, question, ready):
        """Asks where its units can go, what they could do where the enemy hides, and about the enemy's units."""
        for unit in [*ready, self.enemy_unit]:
            for via in ([], ["E1"], ["E3"], ["E4"], ["B3"]):
                self._ask("POST", "hints", {"question": question, "units": [unit], "via": via})
        for target in ("B3/1", "E4/2", self.enemy_unit):
            self._ask("POST", "orders", {"question": question, "orders": [attack(next(iter(ready), ""), target)]})

    def unit_ids(self, team):
        position = self.players[team].get("view")["position"]
        return {
            each["card"]: each["id"] for each in (*position["units"].values(), *position["obstacles"]) if each["id"]
        }

    def give(self, team, *orders):
        assert self.play(team, True, list(orders))


class SkirmishTwins(Twins):
    kind = SkirmishTwin


def muster(twin, secretive):
    units = {**SEEN, **SECRET, "Militia": "E4"} if secretive else SEEN
    twin.give("axis", army(units, [PANTHER] if secretive else []))


def set_up(twin, secretive):
    own = twin.unit_ids("axis")
    hidden = [*deploy(own, SECRET), *deploy(own, {"Militia": "E4"}, aboard=own["Truck"])] if secretive else []
    twin.give("axis", *deploy(own, SEEN), *hidden)
    twin.give("allies", army(ALLIES))
    twin.give("allies", *deploy(twin.unit_ids("allies"), ALLIES))


def answer(twin, secretive):
    """Answers the open question, and gives the turn."""
    team = "allies" if twin.table.allies.question else "axis"
    own, view = twin.unit_ids(team), twin.players[team].get("view")
    match team, view["position"]["phase"], secretive:
        case _, "Initiative", _:
            twin.give(team, {"kind": "skirmish.initiative", "first": team == "axis"})
        case "axis", "Movement", True:
            twin.table.axis.post("orders", orders=[{"kind": "skirmish.defensive_fire", "at": "none"}])
            twin.table.axis.post("chat/team-axis", text="Attack at dawn")
            twin.give(team, move(own["Panther"], "A3", "A4"))
            twin.give(team, move(own["Sniper"], "B2"), DONE)
        case "axis", "Assault", _:
            twin.give(team, attack(own["Rifles"], "G3/1"), *([move(own["Sniper"], "A2")] if secretive else []), DONE)
        case "allies", "Assault", _:
            twin.give(team, attack(own["Tank"], "E3/1"), attack(own["Rifles"], "E3/1"), DONE)
        case _:
            twin.give(team)
    return twin.table.allies.get("view")["date"]["turn"]


async def both(twins, act):
    return [await sync_to_async(act)(twin, twin is twins.secret) for twin in twins.both]


async def begin(twins):
    await both(twins, muster)
    twins.plain.enemy_unit = twins.secret.enemy_unit = (await sync_to_async(twins.secret.unit_ids)("axis"))["Sniper"]


def test_a_hidden_army_its_cards_and_its_moves_change_nothing_that_the_other_side_gets():
    """MIN-FOG-1, MIN-FOG-2, MIN-FOG-5, MIN-FOG-6, MIN-FOG-7"""

    async def play():
        async with SkirmishTwins.serve({"scenario": WOODS}, None, "axis", sealed=True) as twins:
            await begin(twins)
            await twins.compare()
            await both(twins, set_up)
            while await both(twins, answer) == [1, 1]:
                view = await sync_to_async(twins.plain.table.allies.get)("view")
                await twins.compare(
                    Twin.look if view["question"] and view["position"]["phase"] == "Assault" else Twin.glance
                )
            await twins.compare()
            return await sync_to_async(twins.secret.table.allies.get)("notices?kind=battle"), twins

    fought, twins = async_to_sync(play)()
    assert len(fought["notices"]) == 3
    units = referee.load(twins.secret.table.game).world.units.values()
    assert {("Panther", "A4"), ("Sniper", "A2"), ("Militia", "E4")} <= {(unit.card, unit.hex) for unit in units}


def test_a_card_file_that_held_the_enemys_cards_would_be_caught(monkeypatch):
    def leaky(caller):
        cards = referee.load(Game.objects.get(id=caller.game)).world.cards
        return skirmish.Muster({}, tuple(card for own in cards.values() for card in own.values()))

    async def play():
        async with SkirmishTwins.serve({"scenario": WOODS}, None, "axis") as twins:
            await begin(twins)
            with pytest.raises(Leak, match=r"^GET .*/army/cards differs"):
                await twins.compare()

    monkeypatch.setattr(skirmish, "_army", leaky)
    async_to_sync(play)()
