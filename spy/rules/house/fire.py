"""What the field works change in the blind rules. Reports and tables go by the traits of the new units."""

from blindplay.engine.packs import Pack
from blindplay.strategic.battle.raids import UNOBSERVED_ROCKETS

PACKS = [Pack("blind.fortress", when={"fog": "on", "fw.fortress": "on"}, adds=[UNOBSERVED_ROCKETS.add("FW-FOG-5")])]
