"""Named choices of house rules, for a group that would rather not weigh each switch."""

from collections.abc import Container
from typing import NamedTuple


class Preset(NamedTuple):
    name: str
    help: str
    switches: dict[str, str]

    def within(self, offered: Container[str]) -> "Preset":
        """Without the switches that an edition lacks."""
        return self._replace(switches={name: value for name, value in self.switches.items() if name in offered})


def _on(names: str) -> dict[str, str]:
    return dict.fromkeys(names.split(), "on")


_SEAS = _on("nav.shared_seas nav.interception nav.invasion_interception nav.coastal_air nav.break_off")
_NAVY = _on("nav.phases nav.second_armor nav.combat_loading nav.double_bridging nav.gunnery nav.targets nav.artillery")
_WORKS = _on("fw.pillbox fw.fortress fw.shore_battery fw.land_mines")
# Classic has no ship to lay mines without a fleet's.
_SHADOWS = _on("fw.naval_mines fw.espionage fw.sabotage") | {"nav.fleet": "basic"}
_SUPPLY = _on("fw.lend_lease fw.cargo_plane fw.paradrop")

PRESETS = [
    Preset("Contested seas", "Fleets share zones, and ships and coastal planes intercept what passes.", _SEAS),
    Preset("Dug in", "Pillboxes, fortresses, shore batteries and land mines.", _WORKS),
    Preset("Cloak and dagger", "Agents who spy and sabotage, and hidden mines at sea.", _SHADOWS),
    Preset("Naval realism", "Every naval rule that this edition allows.", _SEAS | _NAVY | {"nav.fleet": "full"}),
    Preset(
        "Field works", "All the works, mines and agents, with lend-lease and cargo planes.", _WORKS | _SHADOWS | _SUPPLY
    ),
]
