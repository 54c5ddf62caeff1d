from typing import Any

from django.core.management import CommandParser

from blindplay import catalog
from blindplay.engine.errors import Malformed
from blindplay.management import base
from blindplay.strategic.odds.fight import Fight, Odds
from blindplay.strategic.odds.methods import odds
from blindplay.strategic.position import Stack
from blindplay.strategic.rulebook import Rulebook
from blindplay.typed.names import Names
from blindplay.typed.spelling import match


class Command(base.Command):
    help = "Give the chances of a battle that is fought to the end."

    def add_arguments(self, parser: CommandParser) -> None:
        base.add_setup_arguments(parser)
        for side, example in (("attack", "3 infantry, 1 tank"), ("defend", "4 infantry, 1 aa gun")):
            parser.add_argument(f"--{side}", required=True, help=f'in the order of loss, such as "{example}"')
            parser.add_argument(f"--{side}-tech", default="", help='technologies, such as "jet fighters, super subs"')
        base.add_json_argument(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        setup = catalog.setup(catalog.scenario(options["scenario"]), catalog.read_switches(options["rules"]))
        rules = catalog.board_game(setup)
        forces, technologies = [], {}
        for side, team in zip(("attack", "defend"), rules.teams, strict=False):
            power = rules.powers_of(team)[0]
            try:
                forces.append([Stack(power, name, count) for name, count in Names(rules).counts(options[side])])
                technologies[power] = _read_technologies(rules, options[f"{side}_tech"])
            except Malformed as refusal:
                raise Malformed(f"--{side}: {refusal}") from refusal
        fight = Fight(rules, forces[0], forces[1], technologies)
        found = odds(fight)
        if options["json"]:
            sampled = {"sampled": found.sampled} if found.sampled else {}
            self.print_json({"win": found.win, "loss": found.loss, "draw": found.draw, **sampled})
        else:
            self.stdout.write(_in_words(found, at_sea=fight.at_sea))


def _read_technologies(rules: Rulebook, text: str) -> list[str]:
    named = (match(each, rules.technologies, "technology") for each in text.split(",") if each.strip())
    return list(dict.fromkeys(named))


def _in_words(found: Odds, *, at_sea: bool) -> str:
    takes = "" if at_sea else f", and takes the territory {found.takes:.1%}"
    method = "Exact."
    if found.sampled:
        method = f"Not exact: these rules change battles, so the referee fought {found.sampled} of them."
    return (
        f"The attacker wins {found.win:.1%}{takes}. The defender wins {found.loss:.1%}. Neither: {found.draw:.1%}.\n"
        f"On average the attacker loses {found.attacker_loses:.1f} IPCs and the defender {found.defender_loses:.1f}.\n"
        f"{method}"
    )
