"""The forms of the plain pages."""

from django import forms

from blindplay import catalog
from blindplay.strategic.open_play import FOG
from moderator.pages.house_rules import HouseRules
from moderator.post import clock

DEADLINES = [(hours, clock.in_words(hours).capitalize()) for hours in (0, 1, 12, 24, 48, 72, 7 * 24, 14 * 24)]


class NewGameForm(forms.Form):
    """Only the name needs typing: a field left out takes its default."""

    name = forms.CharField(max_length=80, required=False, widget=forms.TextInput({"placeholder": "Friday night"}))
    referee = forms.ChoiceField(choices=[("moderated", "Moderated"), ("sealed", "Sealed")], required=False)
    deadline = forms.TypedChoiceField(choices=DEADLINES, coerce=int, required=False)

    def __init__(self, scenario: str, data: "forms.utils._DataT | None" = None) -> None:
        super().__init__(data, label_suffix="")
        self.scenario = catalog.scenario(scenario)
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


class JoinForm(forms.Form):
    token = forms.CharField(max_length=200)
    name = forms.CharField(max_length=40, required=False)
