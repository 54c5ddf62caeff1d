import pytest
from django.core.management import CommandError

from blindplay import catalog
from blindplay.engine.packs import Pack, after
from blindplay.strategic.battle import fire
from tests.commands import run
from tests.odds.fights import TOLERANCE, TRIPLEA, with_pack


def odds(attack, defend, *more):
    return run("odds", "--scenario", "revised", "--attack", attack, "--defend", defend, *more)


def test_json_has_the_three_chances():
    attack, defend, (win, loss, draw) = TRIPLEA["revised"][4]
    assert odds(attack, defend, "--json") == pytest.approx({"win": win, "loss": loss, "draw": draw}, abs=TOLERANCE)


def test_units_may_be_written_loosely():
    assert odds("3 INF + 1 arm, 2 Fighters", "4inf, 1 AA") == odds(
        "3 infantry, 1 tank, 2 fighter", "4 infantry, 1 aa gun"
    )


def test_losses_are_in_the_order_listed():
    wise, foolish = (odds(attack, "2 infantry", "--json") for attack in ("1 inf, 1 bomber", "1 bomber, 1 inf"))
    assert wise["win"] > foolish["win"] + 0.05


def test_technologies_count():
    """A heavy bomber hits with 8/9 and a jet with 5/6, so a round decides with 8, 5 and 40 in 54."""
    found = odds("1 bomber", "1 fighter", "--attack-tech", "Heavy", "--defend-tech", "jet fighters", "--json")
    assert found == pytest.approx({"win": 8 / 53, "loss": 5 / 53, "draw": 40 / 53})


def test_in_words():
    assert odds("1 infantry", "1 infantry").splitlines() == [
        "The attacker wins 25.0%, and takes the territory 25.0%. The defender wins 62.5%. Neither: 12.5%.",
        "On average the attacker loses 2.2 IPCs and the defender 1.1.",
        "Exact.",
    ]


def test_sampling_is_owned_up_to(monkeypatch):
    rules = with_pack(Pack("first strike", edits=[after("battle_round", fire.AttackerFires, fire.RemoveCasualties)]))
    monkeypatch.setattr(catalog, "rules", lambda setup: rules)
    assert odds("1 tank", "").endswith("Not exact: these rules change battles, so the referee fought 2000 of them.\n")
    assert odds("1 tank", "", "--json") == {"win": 1, "loss": 0, "draw": 0, "sampled": 2000}


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (("3 pikemen", "1 tank"), "--attack: There is no unit type 'pikemen'"),
        (("1 tank", "1 tank", "--defend-tech", "radar"), "--defend: There is no technology 'radar'"),
        (("1 tank", "999 inf"), "at most 100 units a side"),
        (("", "1 tank"), "without an attacker"),
        (("1 tank", "1 tank", "--rules", "nonsense"), "There is no setting 'nonsense'"),
    ],
)
def test_bad_input_is_named(arguments, why):
    with pytest.raises(CommandError, match=why):
        odds(*arguments)
