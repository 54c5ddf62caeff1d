"""Naval realism, after section V of R.D. Baker's Enhanced Realism Rules."""

from blindplay.strategic.house.naval import (
    artillery,
    break_off,
    coastal_air,
    combat_loading,
    double_bridging,
    fleet,
    gunnery,
    interception,
    invasion_interception,
    phases,
    second_armor,
    shared_seas,
    targets,
)

PACKS = [
    phases.PACK,
    second_armor.PACK,
    shared_seas.PACK,
    interception.PACK,
    invasion_interception.PACK,
    coastal_air.PACK,
    break_off.PACK,
    combat_loading.PACK,
    double_bridging.PACK,
    *fleet.PACKS,
    gunnery.PACK,
    targets.PACK,
    artillery.PACK,
]
