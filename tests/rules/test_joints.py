"""Where rule packs, deep fog and the saved agenda meet."""

from tests.kit import play


def test_a_fleet_crosses_a_hidden_sub_and_the_game_restarts_at_each_casualty_choice():
    """SUB-7, REACT-4. The notation saves and reloads the game before every commit."""
    play("""
        rules blind.casualties=ask
        turn UK, Non-Combat Movement
        in sz2: UK 1 destroyer, 1 transport [1 infantry]
        in sz8: Germany 2 subs

        axis: subs (stance=attack)
        dice 1 6
        allies: move 1 destroyer, 1 transport: sz2 > sz8 > sz12
        expect allies asked "Choose Casualties"
        dice 6 3
        allies: lose 1 destroyer
        expect axis asked "Choose Casualties"
        axis: lose 1 sub
        expect sz8: UK 1 transport [1 infantry], Germany 1 sub
        expect allies asked "Place New Units"
        expect allies sees sz8: exact 1 submarine
    """)
