"""A scenario's TOML: reading past the lines that are wrong, and finding the line of a value."""

import re
import tomllib
from collections import Counter
from functools import cached_property
from typing import Any

from blindplay.scenarios.problems import Place, Problem

DEEPEST = 16
MOST_REREAD = 2_000_000
"""The characters that may be read again in search of further faults."""
MOST_FAULTS = 20

STRING = r""""(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'"""
PART = rf"[A-Za-z0-9_-]++|{STRING}"
KEY = rf"(?:{PART})(?:[ \t]*+\.[ \t]*+(?:{PART}))*+"
HEADER = re.compile(rf"[ \t]*+(\[\[?)[ \t]*+({KEY})[ \t]*+\]")
ASSIGNMENT = re.compile(rf"[ \t]*+({KEY})[ \t]*+=")
NOT_STRUCTURE = re.compile(r""""(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?|#[^\n]*+""")
LONG_KEY = re.compile(rf"(?:\.[ \t]*+[\w-]++[ \t]*+){{{DEEPEST}}}")
POSITION = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")

ADVICE = (
    (r"[“”‘’]", "", 'Use straight quotes ("), not curly ones.'),  # noqa: RUF001
    (r"", "twice|overwrite|Duplicate|redefine|mutate", "Take one of the two out, or rename it."),
    (r"", "Illegal character|Unterminated", "Close the quotes on the same line."),
    (r"", "Unescaped", "Write a backslash twice."),
    (r"", "Unclosed", "Put commas between the items, and close the brackets."),
    (r"", "Invalid value", 'Put text in quotes, as in owner = "Red", and write true and false in small letters.'),
    (r"", "after a key|table declaration", "Write key = value, with quotes round a name that has spaces or accents."),
    (r"", "", "Write one key = value on a line, and begin a remark with #."),
)
"""What is on the line, what the parser said, and what to do."""


class Source:
    def __init__(self, text: str) -> None:
        self.lines = text.split("\n")

    def read(self) -> tuple[dict[str, Any] | None, list[Problem]]:
        """What can be read, with a problem for each line that had to be left out."""
        lines, text = list(self.lines), "\n".join(self.lines)
        bare = NOT_STRUCTURE.sub("s", text)
        if deep := LONG_KEY.search(bare):  # the parser would take time by the square of its length
            return None, [_too_deep(bare.count("\n", 0, deep.start()) + 1)]
        problems: list[Problem] = []
        for _ in range(min(MOST_FAULTS, 1 + MOST_REREAD // (len(text) + 1))):
            try:
                return tomllib.loads("\n".join(lines)), problems
            except RecursionError:
                return None, [*problems, _too_deep(None)]
            except tomllib.TOMLDecodeError as error:
                number = self._culprit(lines, str(error))
                problems.append(self._problem(number, POSITION.sub("", str(error))))
                if not (number and _stands_alone(lines[number - 1])):
                    break
                lines[number - 1] = ""
            except ValueError:
                return None, [*problems, Problem((), "A number has thousands of digits.", "Shorten it.")]
        return None, problems

    def line(self, place: Place) -> int | None:
        """Of the value, or of the nearest that holds it."""
        holders = (place[:length] for length in range(len(place), 0, -1))
        return next((self._numbers[each] for each in holders if each in self._numbers), None)

    def _culprit(self, lines: list[str], message: str) -> int | None:
        """A list that is never closed shows only on a later line."""
        position = POSITION.search(message)
        number = int(position[1]) if position and position[1] else len(lines)
        while message.startswith("Unclosed array") and number > 1 and _depth(lines[number - 1]) <= 0:
            if ASSIGNMENT.match(lines[number - 1]) and "[" in lines[number - 1] and _is_faulty(lines[number - 1]):
                break
            number -= 1
        return number

    def _problem(self, number: int | None, message: str) -> Problem:
        line = self.lines[number - 1] if number else ""
        advice = next(text for seen, said, text in ADVICE if re.search(seen, line) and re.search(said, message))
        return Problem(self._places.get(number or 0, ()), f"This is not TOML: {message[:200]}.", advice, number)

    @cached_property
    def _places(self) -> dict[int, Place]:
        places: dict[int, Place] = {}
        table: Place = ()
        lengths = Counter[Place]()
        for number, line in enumerate(self.lines, 1):
            if header := HEADER.match(line):
                *outer, name = _parts(header[2])
                table = ()
                for part in outer:
                    table += (part, lengths[*table, part] - 1) if lengths[*table, part] else (part,)
                table += (name,)
                if header[1] == "[[":
                    lengths[table] += 1
                    table += (lengths[table] - 1,)
                places[number] = table
            elif assignment := ASSIGNMENT.match(line):
                places[number] = (*table, *_parts(assignment[1]))
        return places

    @cached_property
    def _numbers(self) -> dict[Place, int]:
        numbers: dict[Place, int] = {}
        for number, place in self._places.items():
            for length in range(1, len(place) + 1):
                numbers.setdefault(place[:length], number)
        return numbers


def _parts(dotted: str) -> list[str]:
    return [part[1:-1].replace('\\"', '"') if part[0] in "\"'" else part for part in re.findall(PART, dotted)]


def _depth(line: str) -> int:
    bare = NOT_STRUCTURE.sub("", line)
    return bare.count("[") - bare.count("]")


def _is_faulty(line: str) -> bool:
    try:
        tomllib.loads(line)
    except (ValueError, RecursionError):
        return True
    return False


def _stands_alone(line: str) -> bool:
    """Leaving it out changes the meaning of no other line."""
    return bool(ASSIGNMENT.match(line)) and not NOT_STRUCTURE.sub("", line).rstrip().endswith(("[", ","))


def _too_deep(line: int | None) -> Problem:
    return Problem((), f"It is nested deeper than the limit of {DEEPEST} levels.", "Flatten it.", line)
