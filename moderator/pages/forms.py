"""The forms of the plain pages."""

from typing import Any

import msgspec
from django import forms

from blindplay import catalog
from blindplay.engine.errors import Malformed
from blindplay.engine.text import decode
from blindplay.strategic.open_play import FOG
from blindplay.strategic.scenario import Scenario
from blindplay.tactical import map_file
from blindplay.tactical.board import Map
from moderator.pages.house_rules import HouseRules
from moderator.post import clock

DEADLINES = [(hours, clock.in_words(hours).capitalize()) for hours in (0, 1, 12, 24, 48, 72, 7 * 24, 14 * 24)]


class NewGameForm(forms.Form):
    """Only the name needs typing: a field left out takes its default."""

    name = forms.CharField(max_length=80, required=False, widget=forms.TextInput({"placeholder": "Friday night"}))
    referee = forms.ChoiceField(choices=[("moderated", "Moderated"), ("sealed", "Sealed")], required=False)
    deadline = forms.TypedChoiceField(choices=DEADLINES, coerce=int, required=False)

    page = "moderator/new_game.html"

    def __init__(self, scenario: Scenario | Map, *posted: Any) -> None:
        super().__init__(*posted)
        self.label_suffix = ""
        self.scenario = scenario
        teams = scenario.teams if isinstance(scenario, Scenario) else {}
        self.fields["computers"] = forms.MultipleChoiceField(
            label="Computer", choices=list(teams.items()), required=False, widget=forms.CheckboxSelectMultiple
        )
        self.setting_names = []
        settings = catalog.settings(self.scenario)
        self.house = HouseRules(self, settings)
        for setting in (each for each in settings if each.name not in self.house.switches):
            choices = list(setting.values.items())
            self.fields[setting.name] = forms.ChoiceField(label=setting.label, choices=choices, required=False)
            self.setting_names.append(setting.name)

    def settings(self) -> list[tuple[forms.BoundField, bool]]:
        """All but the fog itself, each with whether it matters only under fog."""
        packs = catalog.packs(self.scenario)
        blind = {each.name for pack in packs if pack.when.get(FOG.name) == "on" for each in pack.settings}
        return [(self[name], name in blind) for name in self.setting_names if name != FOG.name]

    def setup(self) -> bytes:
        chosen = {name: value for name in self.setting_names if (value := self.cleaned_data[name])}
        return catalog.setup(self.scenario, chosen | self.house.chosen())


class NewSkirmishForm(NewGameForm):
    """The map is the bundled one, unless its text is edited or a file takes its place."""

    map_text = forms.CharField(
        label="Map",
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 24, "wrap": "off", "spellcheck": "false"}),
    )
    map_upload = forms.FileField(label="Map file", required=False, widget=forms.FileInput({"accept": ".txt"}))

    page = "moderator/new_skirmish.html"

    def __init__(self, name: str, *posted: Any) -> None:
        super().__init__(map_file.bundled(name), *posted)
        self.initial["map_text"] = map_file.source(name)

    def clean(self) -> None:
        """A file goes into the text box, where its faults can be mended."""
        upload, text = (
            self.cleaned_data.get("map_upload"),
            self.cleaned_data.get("map_text") or self.initial["map_text"],
        )
        try:
            text = decode(upload.read() if upload else text.encode())
            self.data = {**dict(self.data.items()), "map_text": text}
            self.scenario = map_file.parse(text)
        except Malformed as refusal:
            self.add_error("map_text", forms.ValidationError(str(refusal).splitlines()))

    def ground(self) -> dict[str, Any]:
        """What the page draws."""
        briefing = msgspec.to_builtins(catalog.rules(catalog.setup(self.scenario, {})).describe())
        return {part: briefing[part] for part in ("zones", "roads", "streams", "hedges", "objective")}


def new_game_form(name: str, *posted: Any) -> NewGameForm:
    if name in catalog.SKIRMISHES:
        return NewSkirmishForm(name, *posted)
    return NewGameForm(catalog.scenario(name), *posted)


class SoloForm(forms.Form):
    """The start page's game against the computer. Every bundled board has these two sides."""

    scenario = forms.ChoiceField(
        label="Edition", choices=lambda: [(name, catalog.titles()[name]) for name in catalog.SCENARIOS]
    )
    side = forms.ChoiceField(choices=[("allies", "Allies"), ("axis", "Axis")])


class JoinForm(forms.Form):
    token = forms.CharField(max_length=200)
    name = forms.CharField(max_length=40, required=False)
