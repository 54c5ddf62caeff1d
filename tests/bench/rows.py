"""What a measure finds, and the table that shows it."""

import math
import os
import platform
import re
import sqlite3
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Row:
    measure: str
    target: str
    found: str
    met: bool | None
    """None for a figure that has no target."""


def percentile(values: Sequence[float], share: int) -> float:
    """By nearest rank, so it is always a value that was seen."""
    return sorted(values)[math.ceil(len(values) * share / 100) - 1]


def ms(seconds: float) -> str:
    return f"{seconds * 1000:,.1f} ms"


def ratio(measure: str, seconds: float, other: float, most: float | None = None, of: str = "") -> Row:
    found = f"{seconds / other:.2f} x ({ms(seconds)} to {ms(other)})"
    return (
        Row(measure, f"at most {most} x {of}", found, seconds / other <= most)
        if most
        else Row(measure, "", found, None)
    )


def table(rows: Iterable[Row]) -> str:
    verdicts = {True: "met", False: "**missed**", None: ""}
    lines = [f"| {row.measure} | {row.target} | {row.found} | {verdicts[row.met]} |" for row in rows]
    return "\n".join(["| Measure | Target | Found | |", "|---|---|---|---|", *lines])


def hardware() -> str:
    named = re.search(r"model name\s*: (.+)", Path("/proc/cpuinfo").read_text())
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 1e9
    return (
        f"{os.cpu_count()} cores of {named[1] if named else platform.machine()}, {memory:.0f} GB, "
        f"{platform.system()}, Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}."
    )
