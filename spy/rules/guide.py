"""The first-turn guide, for a player who knows the board game and has never played it blind."""

from blindplay.strategic.facts import Lesson

ATTACKING = Lesson(
    "Attack what you believe is there",
    "Your reports are now on the map, as ranges. An attack on an empty zone is legal, and tanks and ships stop at "
    "the first enemy that they meet. You learn the truth after the commit, and must fight at least one round.",
    "CONTACT-4",
    phases=("Combat Movement",),
)
BATTLES = Lesson(
    "A battle shows both sides",
    "Each team now sees the other's exact force here, so one round and a retreat is also a way to spy. "
    "Nobody sees where you came from or where you retreat to.",
    "KNOW-4",
    phases=("Combat",),
)

GUIDE = (
    Lesson(
        "Playing blind",
        "Dark counters are your units. Paper slips are the enemy's as you last saw them, and they may have left since. "
        "Only who owns each territory is always true. Orders go into a draft that you can undo; a commit is final.",
        "KNOW-1",
    ),
    Lesson(
        "Scatter, so that the set-up goes stale",
        "Both teams now make one secret non-combat move at half range. Hatched land is closed. "
        "Click a counter, then a lit zone. You may also commit no orders.",
        "OPEN-1",
        phases=("Opening Round",),
    ),
    Lesson(
        "Research is secret",
        "The enemy learns of a technology only when it shows in a battle. Most turns, buy none and go on.",
        "KNOW-2",
        phases=("Develop Weapons",),
    ),
    Lesson(
        "You buy before you look",
        "Nobody sees what you buy. Spies and spy planes are new: you start with one of each, in your capital. "
        "Keep an IPC or two back for extra looks across a border.",
        "TURN-3",
        phases=("Purchase Units",),
    ),
    Lesson(
        "Look before you attack",
        "Troops look next door for free, but their report is vague and may miss a type. A spy or a spy plane brings "
        "a Good report, at some risk: click it, then the zone to see. A fighter that scouts cannot attack.",
        "BORDER-1",
        phases=("Spying Movement",),
    ),
    ATTACKING,
    BATTLES,
    Lesson(
        "Nobody sees these moves",
        "Reinforce, or leave a front bare and hope that the enemy's slip is old. "
        "A fleet that runs into another is seen, and a hidden sub may ambush it.",
        "MEET-1",
        phases=("Non-Combat Movement",),
    ),
    Lesson(
        "Launch with care",
        "Ships placed beside an enemy fleet, seen or not, must fight it at once and at a disadvantage.",
        "YARD-1",
        phases=("Place New Units",),
    ),
    Lesson(
        "The enemy's turn",
        "You will hear of battles, lost land and anything that your units spot. Your standing orders act for you: "
        "they say what your subs do and which units you lose first.",
        "REACT-1",
        waiting=True,
    ),
)
