"""Pasted text, rid of its markup and cut into orders, each under the phase that it is meant for."""

import html
import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from blindplay.typed.names import Names, tokens
from blindplay.typed.remarks import has_unit, has_zone
from blindplay.typed.spelling import EXACT, Glossary

HEADINGS = {
    "Develop Weapons": "research, research technology, technology, tech, weapons development",
    "Purchase Units": "purchase, purchases, buy, buys, buy units, build, builds",
    "Spying Movement": "spying, spying move, spying moves, spy moves, recon",
    "Combat Movement": "combat move, combat moves, attacks, cm",
    "Combat": "conduct combat, battles, combat results",
    "Air Combat Movement": "air, air move, air moves, air combat move, air combat moves, air strikes",
    "Navy Combat Movement": "navy, navy move, navy moves, navy combat move, navy combat moves, naval moves",
    "Army Combat Movement": "army, army move, army moves, army combat move, army combat moves",
    "Second Armor Combat Movement": "second armor, second armour, second armor move, second armour move",
    "Non-Combat Movement": "non-combat, non-combat move, non-combat moves, noncom, noncoms, ncm",
    "Place New Units": "place, place units, placement, placements, deploy, mobilize, mobilize new units, mobilise",
    "Collect Income": "collect, income, turn complete",
}
"""What else players call each phase."""
VERBS = {
    "Develop Weapons": "research researches",
    "Purchase Units": "buy buys bought",
    "Place New Units": "place places placed",
}
"""These put a line in a phase with no heading."""
STANDS_FOR = {
    "Bid": "Purchase Units",
    "Place the Bid": "Place New Units",
    "Land the Planes Again": "Non-Combat Movement",
    **dict.fromkeys((name for name in HEADINGS if name.endswith(" Combat Movement")), "Combat Movement"),
}

BBCODE = re.compile(
    r"\[/?(?:[biup*]|colou?r|size|font|list|li|[ou]l|quote|code|center|spoiler|hr)(?:[= ][^\][]*)?\]", re.I
)
BULLET = re.compile(r"^(?:[\s>•◦▪‣·+=-]|\d{1,2}[.)](?!\d)|\(\d{1,2}\)(?=\s*\d)|[a-z]\))+")
STRUCK = re.compile(
    r"~~[^~]*~~|[\[<](s|strike|del)[\]>](?:(?![\[<](?:s|strike|del)[\]>]).)*?[\[<]/\1[\]>]|.[\u0335\u0336]", re.I | re.S
)
COMMENT = re.compile(r"#|//")
BACK_ARROW = re.compile(r"<[-=]+|[\u2190\u21d0\u27f5\u2b05]")
ARROW = re.compile(r"(?<![-=])[-=]*>+|[\u2192\u21d2\u2794\u279c\u27a1\u27f6]|(?<=\s)--?(?=\s)")
LEAD = re.compile(r"(?!\d+ ?(?!sz|sea)[^\W\d])[^:→←]+:", re.I)
"""Such as `West Russia:`, above the units that go there."""
HAS_TARGET = re.compile(r"[→←]|\b(?:to|into|in)\b", re.I)
AFTERTHOUGHT = re.compile(r"\s--?\s((?:(?!\s--?\s)[^\d>→()]){1,200})$")
DASH = re.compile(r"[\u2010-\u2015\u2212]")
BOOKKEEPING = re.compile(
    r"(?i)(?:round|turn) ?\d+|(?:remaining resources|sav(?:e|es|ed|ing))[: ]*\d+ ?(?:ipcs?|pus?)?\.?"
)


class Piece(NamedTuple):
    """One order."""

    written: str
    text: str
    """With no markup or comment, and one kind of arrow."""
    phase: str | None
    heading: str
    """The one above it, as written."""


def pieces(text: str, names: Names, phases: Iterable[str]) -> list[Piece]:
    phases = list(dict.fromkeys([*phases, "Combat Movement"]))  # players write it also where combats are separate
    others = {other: name for name in phases for other in HEADINGS.get(name, "").split(", ")}
    found = list(_cut(text, names, Glossary("phase", phases, others)))
    # With no heading for its move, a combat's own heads the attacks, and not their results.
    unheaded = set(phases).difference(piece.phase for piece in found)
    return [piece._replace(phase=move) if (move := f"{piece.phase} Movement") in unheaded else piece for piece in found]


def joined(kept: Iterable[Piece]) -> tuple[list[str], list[int]]:
    """Lines that read as these pieces again, and the number of each piece's line."""
    lines, numbers, heading = [], [], ""
    for piece in kept:
        if piece.heading != heading:
            heading = piece.heading
            lines.append(heading)
        lines.append(piece.written)
        numbers.append(len(lines))
    return lines, numbers


def unmarked(text: str) -> str:
    """With no markup or comment, and one arrow each way. A last dash, be it arrow or remark, becomes `(→ ...)`."""
    text = "".join(each for each in unicodedata.normalize("NFKC", text) if unicodedata.category(each) != "Cf")
    text = DASH.sub("-", re.sub(r"[*_`|\"\u201c\u201d]", " ", BBCODE.sub(" ", STRUCK.sub(" ", text))))
    text = COMMENT.split(BULLET.sub("", " ".join(text.split())), maxsplit=1)[0]
    if (remark := AFTERTHOUGHT.search(text)) and re.search(r"[>→]|\bto\b", text[: remark.start()]):
        text = f"{text[: remark.start()]} (→ {remark[1].strip()})"
    return " ".join(BACK_ARROW.sub(" ← ", ARROW.sub(" → ", text)).split())


def unescaped(text: str) -> str:
    """`-&gt;`, as a forum's source has it. No character has a number so long that Python would refuse to read it."""
    return re.sub(r"&#?\w{1,10};", lambda entity: html.unescape(entity[0]), text)


def _cut(text: str, names: Names, phases: Glossary) -> Iterator[Piece]:
    phase, heading, lead = None, "", ""
    standing = STRUCK.sub(lambda struck: "\n" if "\n" in struck[0] else " ", unescaped(text))
    for line in standing.splitlines():
        head, sign, tail = [*re.split("([:→])", unmarked(line.lstrip("# \t")), maxsplit=1), "", ""][:3]
        title = re.sub(r"(?i)\bphase\b( ?\d+)?|\(.*", "", head).strip()
        if (found := phases.candidates(title, EXACT)) and not has_unit(names, head.partition("(")[2]):
            phase, heading, lead = found[0], f"{title}:", ""
            line = BBCODE.sub("", line.partition(":")[2]).lstrip("*_") if sign == ":" else tail
        elif not line.strip() or (LEAD.fullmatch(unmarked(line)) and not has_unit(names, head)):
            lead = unmarked(line)
            continue
        for part in _split(line):
            if not re.search(r"\w", plain := unmarked(part)):
                continue
            prefix, lead = _under(lead, plain, names) if lead else ("", "")
            if not _is_title(plain, names):
                plain = f"{prefix} {plain}".lstrip()
                yield Piece(plain if prefix else part.strip(), plain, _named_phase(plain) or phase, heading)


def _under(lead: str, text: str, names: Names) -> tuple[str, str]:
    """The lead if this line needs it, and the lead for the next line."""
    before, *target = HAS_TARGET.split(text, maxsplit=1)
    if not has_unit(names, text) and tokens(text)[:1] not in (["all"], ["everything"]):
        return "", ""  # perhaps the next lead, without its colon
    if (own := LEAD.match(text)) and not has_unit(names, own[0]) and has_zone(names, text[own.end() :]):
        return "", "" if target else own[0]
    sourced = has_zone(names, before) or "from" in tokens(text)
    needed = not target or (has_zone(names, lead) and not sourced)
    return lead if needed else "", "" if text.endswith(":") else lead


def _split(line: str) -> list[str]:
    """At semicolons, but for those in a comment."""
    comment = COMMENT.search(BBCODE.sub(lambda tag: "x" * len(tag[0]), line))
    end = comment.start() if comment else len(line)
    *first, last = line[:end].split(";")
    return [*first, last + line[end:]]


def _is_title(text: str, names: Names) -> bool:
    """`Germany 1`, `Round 2` and `save 3` order nothing."""
    return bool(BOOKKEEPING.fullmatch(text) or names.powers.candidates(text.rstrip("0123456789: "), EXACT))


def _named_phase(text: str) -> str | None:
    words = set(tokens(text.partition("(")[0]))
    return next((phase for phase, verbs in VERBS.items() if words.intersection(verbs.split())), None)
