"""A notice in the words that the inbox shows, for searching and for taking away."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Protocol

import msgspec
from msgspec import Struct

from blindplay.engine.knowledge import Notice
from blindplay.strategic.facts import Facts
from blindplay.strategic.position import Account, SideAccount, Stack, Volley
from blindplay.tactical.facts import Aim
from moderator import gateway
from moderator.gateway import Caller

KINDS = {
    "good": "Good report",
    "unreliable": "Unreliable report",
    "purchase": "Purchase report",
    "sub": "Sub report",
    "battle": "Battle",
    "notice": "Notice",
}
SKIRMISH_KINDS = {"report": "Sighting", "battle": "Attack", "notice": "Notice"}


@dataclass(frozen=True)
class Letter:
    notice: Notice
    kind: str
    remarks: list[str]
    """What is said besides the notice's own text: a report's source, or a battle's forces."""
    dice: list[str]


class Writer(Protocol):
    def letter(self, notice: Notice) -> Letter: ...


def writer_for(caller: Caller) -> Writer:
    if gateway.family(caller) is gateway.SKIRMISH:
        return SkirmishWriter()
    return BoardWriter(gateway.rules(caller).describe())


class _Fire(Struct):
    aim: Aim
    dice: list[int]
    cover_roll: int | None


class SkirmishWriter:
    def letter(self, notice: Notice) -> Letter:
        dice = []
        if notice.kind == "battle" and notice.detail:
            fire = msgspec.convert(notice.detail, _Fire)
            aim, faces = fire.aim, " ".join(map(str, fire.dice))
            dice.append(f"Range {aim.range}, on {aim.needs}+ against defence {aim.defence}: {faces}.")
            if fire.cover_roll:
                dice.append(f"Cover, on {aim.cover}+: {fire.cover_roll}.")
        return Letter(notice, SKIRMISH_KINDS.get(notice.kind, notice.kind), [], dice)


class BoardWriter:
    def __init__(self, facts: Facts) -> None:
        self.teams = defaultdict(lambda: "Neutrals", facts.teams)
        self.types = {kind.name: kind for kind in facts.unit_types}

    def letter(self, notice: Notice) -> Letter:
        remarks, dice = [], []
        if notice.kind == "battle" and notice.detail:
            account = msgspec.convert(notice.detail, Account)
            remarks = [self._side(account.attacker, "attack"), self._side(account.defender, "defend")]
            dice = [self._volley(volley) for volley in account.volleys]
        elif notice.sighting and notice.sighting.grade != "contact":
            doubt = " One type of unit may have been missed." if notice.kind == "unreliable" else ""
            remarks = [f"Source: {notice.sighting.source}.{doubt}"]
        return Letter(notice, KINDS.get(notice.kind, notice.kind), remarks, dice)

    def _side(self, side: SideAccount, role: str) -> str:
        return f"{self.teams[side.team]} {role} with {self._stacks(side.began)}. Left: {self._stacks(side.left)}."

    def _stacks(self, stacks: list[Stack]) -> str:
        return ", ".join(f"{self.types[each.type].counted(each.count)} ({each.power})" for each in stacks) or "nothing"

    def _volley(self, volley: Volley) -> str:
        when = f"Round {volley.round}" if volley.round else "Before the battle"
        shots = "; ".join(
            f"{self.types[shot.type].label} on {shot.needs}: {' '.join(map(str, shot.dice))}" for shot in volley.shots
        )
        dice = f" ({shots})" if shots else ""
        hits = "1 hit" if volley.hits == 1 else f"{volley.hits or 'no'} hits"
        real = ", with real dice" if any(shot.real for shot in volley.shots) else ""
        return f"{when}, {self.teams[volley.team]}: {volley.name}{dice}, {hits}{real}."
