"""What the enemy can tell of the separate combats."""

import pytest

from tests.kit import play, twins

MANNERS = pytest.mark.parametrize("reactions", ["standing", "live"])


def moves(reactions, *commits):
    """Each commit with its window. A `+` ends those after which the first twin has planes to land."""
    window = "allies: confirm\n" * (reactions == "live")
    landing = "{axis: suggested|}\n"
    lines = (f"axis: {commit.rstrip('+')}\n{window}{landing * commit.endswith('+')}" for commit in commits)
    return "".join(lines) + 'expect axis asked "Non-Combat Movement"\n'


def heading(reactions):
    return f"rules nav.phases, nav.second_armor, blind.reactions={reactions}\nturn Germany, Air Combat Movement\n"


@MANNERS
def test_a_combat_that_meets_nothing_reads_like_one_that_is_passed_over(reactions):
    """NAV-FOG-8."""
    twins(
        "allies",
        heading(reactions)
        + "{in Norway: 2 fighters|}\n{in sz5: Germany 1 destroyer|}\n{in Germany: 1 tank|}\n"
        + moves(
            reactions,
            "{move 1 fighter: Norway > sz6|pass}+",
            "{move 1 destroyer: sz5 > sz6|pass}",
            "{move 1 fighter: Norway > Karelia|pass}+",
            "pass",
        ),
    )


@MANNERS
def test_the_landing_of_other_planes_does_not_show_after_a_battle(reactions):
    """NAV-FOG-8."""
    twins(
        "allies",
        heading(reactions)
        + "in Norway: 2 fighters\nin Karelia: 1 infantry\ndice 6 1\n"
        + moves(
            reactions,
            "move 1 fighter: Norway > Karelia{; move 1 fighter: Norway > sz6|}+",
            *["pass"] * 3,
        ),
    )


def test_the_enemy_is_not_told_in_which_combat_it_lost_a_territory():
    """NAV-FOG-8, KNOW-1."""
    twins(
        "allies",
        heading("standing")
        + "in Norway: 1 tank\naxis: pass\naxis: pass\n"
        + "{axis: pass|}\naxis: move 1 tank: Norway > Karelia\nskip to Place New Units",
    )


def test_hidden_units_change_no_refusal_and_no_question():
    """NAV-FOG-8."""
    twins(
        "axis",
        heading("standing")
        + """
        in Norway: 1 fighter, 1 tank
        in sz5: Germany 1 transport [1 infantry]
        {in Archangel: 3 bombers, 1 aa gun|}
        {in sz3: UK 2 battleships|}
        {in sz6: UK 1 sub|}
        allies: subs (stance=lie low)
        refused NAV-AIR-3 axis: move 1 fighter: Norway > sz6 > sz3
        axis: pass
        refused NAV-AMP-2 axis: move 1 fighter: Norway > Karelia > Archangel
        axis: move 1 transport: sz5 > sz6
        refused NAV-SEQ-4 axis: move 1 tank: Norway > Karelia > Archangel
        axis: unload 1 infantry: sz6 > United Kingdom
        axis: pass
        """,
    )


def test_a_window_follows_every_move_and_no_landing():
    """NAV-FOG-8, REACT-3."""
    window = 'expect allies asked "Reaction Window"\nexpect axis not asked\nallies: confirm\n'
    play(
        heading("live")
        + f"in Norway: 1 fighter\naxis: move 1 fighter: Norway > sz6\n{window}axis: suggested\n"
        + f"expect allies not asked\naxis: pass\n{window}" * 3
    )
