"""Gunnery."""

from blindplay.engine.packs import Pack, Switch
from blindplay.strategic.house.needs import CLASSIC

PACK = Pack(
    "nav.gunnery",
    switch=Switch("Gunnery", "Gun ships fire first, and their victims never fire back."),
    needs=[CLASSIC],
)
