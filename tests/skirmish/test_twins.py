"""All that a side receives follows from what the rules have told it."""

from collections import Counter

import msgspec
import pytest

from blindplay.engine import advice
from blindplay.engine.errors import Illegal
from blindplay.engine.game import Game
from blindplay.tactical import fog
from blindplay.tactical.orders import DefensiveFire, Deploy, Muster, Shoot, Sortie
from blindplay.tactical.rules import SkirmishRules
from tests.rules.skirmish.kit import Field, card, move
from tests.rules.skirmish.test_fog import GAP, WALL
from tests.skirmish import twins


def observed(field):
    """The Axis' view and notices, and the answers to whatever else they can ask."""
    view, answers = field.view("axis"), []
    for unit in (*view.position.units, "allies-1", "allies-9") if view.question else ():
        for via in ([], ["I6"], ["I9"]):
            try:
                answers.append(advice.hints(field.rules, view, [], [unit], via))
                answers += [advice.preview(field.rules, view, offer.orders) for offer in answers[-1].offers]
                advice.preview(field.rules, view, [Shoot(unit, "allies-1")])
            except Illegal as refusal:
                answers.append(str(refusal))
    return msgspec.json.encode([view, field.notices["axis"], answers])


def assert_alike(fields, *acts):
    for act in (lambda field: None, *acts):
        for field in fields:
            act(field)
        assert observed(fields[0]) == observed(fields[1])
    assert fields[0].game.save() != fields[1].game.save()


def test_the_enemys_army_cards_and_deployment():
    armies = iter([Muster({"Rifles": 1}), Muster({"Tank": 1, "Plane": 2}, (card("Tank", cost=1),))])
    places = iter(["Q1", "M13"])
    assert_alike(
        [Field(hill=" ".join(f"K{row}" for row in range(1, 14))) for _ in range(2)],
        lambda field: field.give(next(armies), team="allies"),
        lambda field: field.give(Deploy("allies-1", next(places)), team="allies"),
        lambda field: field.give(Muster({"Tank": 1})),
        lambda field: field.give(Deploy("axis-1", "E7")),
        lambda field: field.skip_to("Flight"),
    )


@pytest.mark.parametrize(
    "allies",
    [
        "Truck I1, Tank I9, Rifles A13",
        "Truck I1, Sniper I1 aboard, Rifles A13",
        "Rifles A13, Truck I1",
        "Truck I1, Rifles A13, Mines I3, Wire I9/I10, Pillbox I9",
        "Truck I1, Officer A13",
        "Truck I1, Rifles A13, Plane disrupted",
    ],
)
def test_hidden_units_passengers_ids_obstacles_commanders_and_grounded_aircraft(allies):
    fields = [Field("Tank I4", each, hill=WALL) for each in ("Truck I1, Rifles A13", allies)]
    assert_alike(
        fields,
        lambda field: field.give(move("axis-1", "H3", halt=True)).skip_to("Assault"),
        lambda field: field.shoot("axis-1", "I1/1", *[6] * 10).next_turn(),
        lambda field: field.skip_to("Movement"),
    )


def test_where_a_unit_went_out_of_sight_and_whether_the_same_one_came_back():
    batches = iter(
        [
            [move("allies-1", "H8 I8")],
            [move("allies-1", "H8"), move("allies-2", "I8")],
        ]
    )
    fields = [Field("Rifles I1", "Tank I8 NE, Tank H8 NE", hill=GAP).give() for _ in range(2)]
    assert_alike(fields, lambda field: field.end(*next(batches)))


def test_a_unit_that_holds_its_fire_looks_like_one_that_fires_only_at_others():
    fields = [Field("Rifles I6", "Flak I7").stand("allies", DefensiveFire(at=at)) for at in ("none", "aircraft")]
    assert_alike(fields, lambda field: field.give(move("axis-1", "J6")), Field.next_turn)


def test_how_many_commits_the_enemy_took_and_what_it_rolled_out_of_sight():
    def slowly(field):
        field.give(move("allies-1", "I10"), dice=[1]).give(move("allies-2", "A12")).give()

    acts = iter([Field.give, slowly])
    fields = [
        Field("Rifles I1, Plane", "Tank I9, Tank A13, Tank C13", hill=WALL, forest="I10").give() for _ in range(2)
    ]
    assert_alike(fields, lambda field: next(acts)(field), lambda field: field.give(Sortie("axis-2", "A1")))


def test_who_else_holds_the_objective_and_what_the_enemy_has_left():
    armies = ("Rifles I8", "Heavy tank I8, Tank I9")
    assert_alike([Field("Rifles I6", each, phase="Airstrike", number=7, town="I7") for each in armies], Field.next_turn)


def test_the_suggested_deployment_cannot_be_worked_out_without_the_seed():
    def suggested(seed):
        game = Game.new(Field().rules, seed)
        game.advance()
        game.submit("axis", 1, [Muster({"Rifles": 5, "Mines": 5})])
        view = msgspec.structs.replace(game.view("axis"), dice_fingerprint="")
        return advice.preview(game.rules, view, []).suggestion.orders

    assert suggested("one") == suggested("one") != suggested("another")


def test_generated_twins():
    """Not every game has a place for every secret, so games are played until each has had its comparisons."""
    compared, wanting, seed = Counter(), twins.SECRETS, 0
    while wanting and seed < 20:
        compared += twins.run(seed, wanting, most_commits=10)
        wanting, seed = [kind for kind in wanting if compared[kind.__name__] < 10], seed + 1
    assert wanting == []


def true_order(monkeypatch):
    picture = SkirmishRules.picture

    def leaky(rules, game, team):
        shown = picture(rules, game, team)
        in_true_order = [game.world.intelligence[team].seen.get(unit) for unit in game.world.units]
        shown.lost["order"] = [contact.hex for contact in in_true_order if contact]
        return shown

    monkeypatch.setattr(SkirmishRules, "picture", leaky)


def every_card(monkeypatch):
    look = fog.look

    def leaky(referee, mover=None):
        for team, known in referee.world.intelligence.items():
            known.cards = list(referee.world.cards[referee.rules.enemy_of(team)])
        return look(referee, mover)

    monkeypatch.setattr(fog, "look", leaky)


def mines_on_sight(monkeypatch):
    look = fog.look

    def leaky(referee, mover=None):
        for team, known in referee.world.intelligence.items():
            for obstacle in (each for each in referee.world.obstacles if each.hex in known.visible):
                fog.show_obstacle(referee, team, obstacle)
        return look(referee, mover)

    monkeypatch.setattr(fog, "look", leaky)


def markers_that_follow_the_truth(monkeypatch):
    picture = SkirmishRules.picture

    def leaky(rules, game, team):
        shown = picture(rules, game, team)
        shown.markers = [marker for marker in shown.markers if game.referee.stack(marker.hex)]
        return shown

    monkeypatch.setattr(SkirmishRules, "picture", leaky)


@pytest.mark.parametrize(
    ("plant", "kind"),
    [
        (true_order, twins.OtherIds),
        (every_card, twins.ExtraUnit),
        (mines_on_sight, twins.Minefield),
        (markers_that_follow_the_truth, twins.Elsewhere),
    ],
)
def test_the_twins_catch_a_planted_leak(monkeypatch, plant, kind):
    def leaks(seed):
        try:
            twins.run(seed, [kind], most_commits=3)
        except AssertionError as error:
            return "leaks" in str(error)
        return False

    plant(monkeypatch)
    seed = next(filter(leaks, range(20)))
    monkeypatch.undo()
    assert not leaks(seed)
