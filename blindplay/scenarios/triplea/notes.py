"""The list of what a map has that a scenario does not, in words for players."""

from blindplay.scenarios.limits import MOST
from blindplay.scenarios.problems import listed
from blindplay.strategic.scenario import LONGEST_NAME

TOPICS = (
    *("Scripts", "Politics", "Victory", "Turns", "Money", "Research", "Units", "Battles", "Movement", "Building"),
    *("Land and sea", "Set-up", "Unknown", "Faults in the file"),
)
"""The most telling first."""
LONGEST = 1000
MOST_NAMED = 8


class Notes:
    def __init__(self) -> None:
        self._notes: dict[tuple[str, str], tuple[dict[str, None], dict[str, None]]] = {}

    def add(self, topic: str, text: str, *subjects: str, source: str = "") -> None:
        """Notes with the same text make one line. `source` is the file's own word for the thing."""
        known, sources = self._notes.setdefault((topic, text), ({}, {}))
        known.update(dict.fromkeys(each[:LONGEST_NAME] for each in subjects if each))
        if source:
            sources[source[:LONGEST_NAME]] = None

    def withdraw(self, opening: str, *subjects: str) -> None:
        """What the notes that begin so say of these subjects has turned out to be played after all."""
        for note in [note for note in self._notes if note[1].startswith(opening)]:
            known, _ = self._notes[note]
            for subject in subjects:
                known.pop(subject, None)
            if not known:
                del self._notes[note]

    def lines(self) -> tuple[str, ...]:
        lines = []
        for topic, text in sorted(self._notes, key=lambda note: TOPICS.index(note[0])):
            subjects, sources = self._notes[topic, text]
            line = f"{topic}: {text}" + f" ({listed(subjects, MOST_NAMED)})" * bool(subjects) + "."
            lines.append((line + f" [{listed(sources, MOST_NAMED)}]" * bool(sources))[:LONGEST])
        room = MOST["unsupported notes"] - 1
        rest = [f"Unknown: {len(lines) - room} more things have no effect."] * (len(lines) > room)
        return (*lines[:room], *rest)
