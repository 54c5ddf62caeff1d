"""What the blind rules mark a unit with, until its power's next turn, and what each mark bars."""

from blindplay.strategic.movement.bars import Bar

FERRIED = "ferried"
REPORTED = "reported"
SCOUTED = "scouted"
LEAVING = "leaving"

BLIND_BARS = (
    Bar(FERRIED, "has ferried a spy, and takes no part in combat this turn", "SPY-6"),
    Bar(REPORTED, "reports a fleet this turn, and so takes no part in combat", "SUB-5"),
    Bar(SCOUTED, "has scouted, and does nothing else this turn", "SCOUT-1"),
    Bar(LEAVING, "has promised to leave after combat", "MEET-2"),
)
