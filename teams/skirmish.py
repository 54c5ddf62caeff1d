"""What only a skirmish's console asks for: sight, and its army's verdict and files. None of it reads the truth."""

from collections import Counter

from django.http import Http404, HttpResponse
from django.utils.http import content_disposition_header
from msgspec import Struct

from blindplay.engine.errors import Illegal
from blindplay.tactical import armies, card_files
from blindplay.tactical.cards import Card, key
from blindplay.tactical.orders import Muster
from blindplay.tactical.position import Situation
from blindplay.tactical.rules import SkirmishRules
from blindplay.web import rations
from blindplay.web.api import FileParser, operation
from moderator import gateway
from moderator.gateway import SKIRMISH, Caller, SeatEndpoint, TeamEndpoint
from teams import drafts


class Ranges(Struct):
    ranges: dict[str, int]


class CardFile(Struct):
    cards: list[Card]


class ArmyFile(Struct):
    units: dict[str, int]


class Sight(SeatEndpoint):
    family = SKIRMISH

    @operation(Ranges)
    def get(self, hex: str) -> Ranges:
        """The hexes that a unit on the ground would see from this one, each with its range."""
        board = _rules(self.caller).board
        if hex not in board:
            raise Http404
        return Ranges({seen: board.distance(hex, seen) for seen in sorted(board.sight(hex))})


class ArmyVerdict(TeamEndpoint):
    family = SKIRMISH

    @operation(armies.Verdict)
    def get(self) -> armies.Verdict:
        """What your team's army costs, and every problem with it. Until it is committed, that is the drafted one."""
        army = _army(self.caller)
        return _rules(self.caller).check_army(army.units, army.cards)


class ArmyUnits(TeamEndpoint):
    family = SKIRMISH
    parser_classes = [FileParser]

    @operation(None)
    def get(self) -> HttpResponse:
        """Your team's army as a CSV file."""
        return _file("army.csv", card_files.write_army(_army(self.caller).units))

    @operation(ArmyFile)
    def post(self, body: bytes) -> ArmyFile:
        """Read a CSV file of an army, to go in a `skirmish.army` order. Nothing is kept."""
        with rations.teams.working((self.caller.game, self.caller.role)):
            return ArmyFile(card_files.read_army(body))


class ArmyCards(TeamEndpoint):
    family = SKIRMISH
    parser_classes = [FileParser]

    @operation(None)
    def get(self) -> HttpResponse:
        """The standard cards and your team's own, as a CSV file."""
        cards = {key(card.name): card for card in (*armies.standard_cards(), *_army(self.caller).cards)}
        return _file("cards.csv", card_files.write_cards(cards.values()))

    @operation(CardFile)
    def post(self, body: bytes) -> CardFile:
        """Read a CSV file of cards, to go in a `skirmish.army` order. Nothing is kept."""
        if not _rules(self.caller).describe().own_cards:
            raise Illegal("This game is played with the standard cards alone.")
        with rations.teams.working((self.caller.game, self.caller.role)):
            return CardFile(card_files.read_cards(body))


def _rules(caller: Caller) -> SkirmishRules:
    rules = gateway.rules(caller)
    assert isinstance(rules, SkirmishRules)
    return rules


def _army(caller: Caller) -> Muster:
    """As it was fielded, or else as it is drafted."""
    position: Situation = gateway.view(caller).position
    obstacles = [each.card for each in position.obstacles if each.team == caller.role]
    fielded = [*(unit.card for unit in position.units.values()), *obstacles, *position.lost.get(caller.role, [])]
    if fielded:
        own = set(position.cards[caller.role].values()) - set(armies.standard_cards())
        return Muster(dict(Counter(fielded)), tuple(sorted(own, key=lambda card: card.name)))
    orders = _rules(caller).read_orders([order for entry in drafts.read(caller).entries for order in entry])
    return next((order for order in reversed(orders) if isinstance(order, Muster)), Muster({}))


def _file(name: str, text: str) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(text, "text/csv; charset=utf-8", headers=headers)
