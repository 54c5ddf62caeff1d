"""What house rules need of an edition."""

from blindplay.engine.packs import Need

CLASSIC = Need("the Classic edition, since the others have destroyers, artillery and prices of their own", ("classic",))
PRINTED_UNITS = Need("the edition's unit types, and this scenario has its own", ("printed_units",))
