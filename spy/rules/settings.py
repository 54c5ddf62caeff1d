"""The settings of the blind rules."""

from blindplay.engine.packs import Setting

SETTINGS = [
    Setting("blind.opening", "Opening round", {"on": "Start with a round of half moves", "off": "Start at once"}),
    Setting(
        "blind.reactions",
        "Subs in the enemy's turn",
        {"standing": "Follow standing orders, so nobody waits", "live": "Asked live, after every move"},
    ),
    Setting(
        "blind.casualties",
        "The defender's casualties",
        {"standing": "Follow the order of loss", "ask": "Chosen by the defender"},
    ),
    Setting("blind.flight_reports", "Flights report on", {"target": "One named zone", "path": "Every zone crossed"}),
    Setting("blind.free_looks", "Free border looks", {"territory": "One for each territory", "power": "One a turn"}),
    Setting(
        "blind.overflights", "Flights seen from below", {"scouts": "Scouts only", "all": "All fighters and bombers"}
    ),
    Setting(
        "blind.good_reports",
        "Reports list",
        {"visible": "No subs, spies or cargo", "all": "Everything, with subs, spies and cargo"},
    ),
]
