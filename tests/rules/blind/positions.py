"""Cases that more than one section starts from."""


def entering(fleet, dice, subs="1 sub", orders=""):
    """German subs sail into a British fleet's zone in phase 3."""
    return f"""
        turn Germany, Spying Movement
        in sz7: Germany {subs}
        in sz8: UK {fleet}
        dice {dice}
        axis: move {subs}: sz7 > sz8; {orders}
    """
