"""The rules in words. Each pack has a file of its name here, and a game's reference is those files laid in order."""

import re
from collections.abc import Iterable, Mapping
from fnmatch import fnmatchcase
from functools import cache
from importlib import resources

import msgspec
from msgspec import Struct

from blindplay.engine.rules import Rules


class Rule(Struct):
    id: str
    title: str
    text: str
    """Plain text, with a line break between paragraphs. It may name other rules by their ids."""


class RuleSection(Struct):
    title: str
    text: str
    rules: list[Rule]


class Reference(Struct):
    """The rules in force in one game, in the order of play."""

    sections: list[RuleSection]


class Entry(Struct, forbid_unknown_fields=True):
    """A rule as a pack writes it. One with the id of an earlier entry takes its place."""

    id: str
    text: str
    """A setting's name in braces stands for its value. Without a text, the earlier entry is withdrawn."""
    title: str = ""
    when: dict[str, str] = {}
    """Settings and the values that they must have. Both may hold the wildcards of `fnmatch`."""
    beside: str | None = None
    """The id of an earlier rule, without which this entry does not apply."""
    continues: bool = False
    """Its text is a further paragraph of the earlier entry, and does not take its place. With none, it is the first."""

    def holds(self, settings: Mapping[str, str]) -> bool:
        return all(
            any(fnmatchcase(name, names) and fnmatchcase(value, values) for name, value in settings.items())
            for names, values in self.when.items()
        )


class Chapter(Struct, forbid_unknown_fields=True):
    """A pack's part of a section. A new title goes `before` an earlier one, or else last."""

    title: str
    text: str = ""
    before: str | None = None
    entries: list[Entry] = msgspec.field(name="rule", default=[])


def of(rules: Rules) -> Reference:
    book = compose((chapter for pack in rules.packs for chapter in written(pack.name)), rules.settings)
    if rules.caveats:
        caveats = Rule("map", "What is played otherwise", "\n".join(rules.caveats))
        book.sections.insert(0, RuleSection("Differences from the map", "", [caveats]))
    return book


@cache
def written(pack: str) -> list[Chapter]:
    return read(resources.files(__name__).joinpath(f"{pack}.toml").read_text(encoding="utf-8"))


def read(text: str) -> list[Chapter]:
    return msgspec.toml.decode(text, type=dict[str, list[Chapter]])["section"]


def compose(chapters: Iterable[Chapter], settings: Mapping[str, str]) -> Reference:
    titles: list[str] = []
    forewords: dict[str, str] = {}
    homes: dict[str, str] = {}
    rules: dict[str, Rule] = {}
    for chapter in chapters:
        if chapter.title not in titles:
            titles.insert(titles.index(chapter.before) if chapter.before else len(titles), chapter.title)
        if chapter.text:
            forewords[chapter.title] = _prose(chapter.text, settings)
        for entry in chapter.entries:
            if not entry.holds(settings) or (entry.beside and not (entry.beside in rules and rules[entry.beside].text)):
                continue
            if entry.continues and entry.id in rules and rules[entry.id].text:
                rules[entry.id].text += "\n" + _prose(entry.text, settings)
            else:
                homes[entry.id] = chapter.title
                rules[entry.id] = Rule(entry.id, entry.title, _prose(entry.text, settings))
    in_force = [rule for rule in rules.values() if rule.text]
    sections = (
        RuleSection(title, forewords.get(title, ""), [rule for rule in in_force if homes[rule.id] == title])
        for title in titles
    )
    return Reference([section for section in sections if section.rules])


def _prose(text: str, settings: Mapping[str, str]) -> str:
    """The files wrap their lines, and leave a blank one between paragraphs."""
    filled = re.sub(r"{(\S+?)}", lambda name: settings[name[1]], text)
    return "\n".join(" ".join(paragraph.split()) for paragraph in filled.strip().split("\n\n"))
