"""Ways out of a battle that a sub has just left."""

from tests.kit import play


def test_in_open_play_nobody_retreats_onto_a_withdrawn_sub():
    """CORE-RET-2, CLA-SUB-1"""
    play("""
        scenario classic
        rules fog=off
        turn Germany, Combat Movement
        in Baltic Sea: Germany 1 battleship
        in North Sea: UK 1 sub, 1 transport
        allies: withdrawing (when=always, to=Baltic Sea)
        dice then 6
        axis: move 1 battleship: Baltic Sea > North Sea
        axis: fight on
        refused CORE-RET-2 axis: retreat: Baltic Sea
    """)
