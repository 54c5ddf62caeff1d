"""The skirmish as packs. Their flows are the game itself."""

from blindplay.engine.packs import Pack, after
from blindplay.tactical import corrections, flight, orders, phases, turn
from blindplay.tactical.rulebook import AIRCRAFT, CARDS, LIMIT

GROUND = Pack(
    "skirmish",
    settings=[LIMIT, AIRCRAFT, CARDS],
    orders=[
        orders.Muster,
        orders.Deploy,
        orders.TakeInitiative,
        orders.Advance,
        orders.Mount,
        orders.Dismount,
        orders.Shoot,
        orders.Done,
        orders.DefensiveFire,
    ],
    flows={
        "game": [turn.SetUp, turn.PlayTurn],
        "turn": [turn.Initiative, phases.Movement, phases.Assault, turn.Casualty, turn.CheckVictory],
    },
    interventions=[corrections.Amend],
)

AIR = Pack(
    "skirmish.aircraft",
    orders=[orders.Sortie],
    edits=[after("turn", phases.Movement, flight.Flight), after("turn", phases.Assault, phases.Airstrike)],
    when={AIRCRAFT.name: "on"},
)

PACKS = [GROUND, AIR]
