"""One front on every board: Germany stands before Karelia, by land and by sea."""

from typing import NamedTuple

import pytest

from blindplay.notation import adjudicate


class Front(NamedTuple):
    scenario: str
    home: str
    sea: str
    beyond: str

    def case(self, rules, lines, turn="Germany, Combat Movement"):
        """HOME, SEA_ZONE and BEYOND stand for the zones."""
        text = f"scenario {self.scenario}\nrules {rules}\nturn {turn}\n{lines}"
        return text.replace("HOME", self.home).replace("SEA_ZONE", self.sea).replace("BEYOND", self.beyond)


REVISED = Front("revised", "Eastern Europe", "sz5", "Archangel")
ANNIVERSARY = Front("anniversary-1941", "Finland", "sz5", "Archangel")
CLASSIC = Front("classic", "East Europe", "Baltic Sea", "Caucasus")

on_every_front = pytest.mark.parametrize("front", [REVISED, ANNIVERSARY, CLASSIC], ids=lambda front: front.scenario)
fog_or_not = pytest.mark.parametrize("fog", ["fog=on", "fog=off"])


def last_account(case, team):
    """The last battle or raid that a team was told of, as it was shown."""
    notices = []
    verdict = adjudicate(case, lambda game, outcome: notices.extend(outcome.notices[team]))
    assert not verdict.failures, verdict.text()
    return [notice.detail for notice in notices if notice.kind == "battle"][-1]


def shown(stacks):
    return [(stack["type"], stack["count"], stack["damaged"]) for stack in stacks]
