"""The house rules on the new-game form: presets first, and the single switches behind them."""

from typing import Any

from django import forms

from blindplay.engine.packs import Setting
from blindplay.strategic import house
from blindplay.strategic.house.presets import PRESETS

NONE, OWN = "none", "own"


class HouseRules:
    def __init__(self, form: forms.Form, settings: list[Setting]) -> None:
        """Adds its fields to the form."""
        self.form = form
        self.switches = {setting.name: setting for setting in settings if setting.help}
        trimmed = (preset.within(self.switches) for preset in PRESETS)
        self.presets = {preset.name: preset for preset in trimmed if preset.switches}
        names = [NONE, OWN, *self.presets]
        form.fields["preset"] = forms.ChoiceField(choices=[(name, name) for name in names], required=False)
        for name, setting in self.switches.items():
            form.fields[name] = forms.ChoiceField(
                label=setting.label, help_text=setting.help, choices=list(setting.values.items()), required=False
            )

    def sets(self) -> dict[str, list[dict[str, Any]]]:
        """The switches under their headings. One that is only on or off is a tick box."""
        found = {
            title: [
                {"field": self.form[each.name], "ticked": list(each.values) == ["off", "on"]}
                for pack in packs
                for each in pack.settings
                if each.name in self.switches
            ]
            for title, packs in house.SETS.items()
        }
        return {title: switches for title, switches in found.items() if switches}

    def script_data(self) -> dict[str, dict[str, str]]:
        return {NONE: {}} | {name: preset.switches for name, preset in self.presets.items()}

    def picked(self) -> dict[str, str]:
        """The single switches that differ from their defaults."""
        values = {name: self.form[name].value() for name in self.switches}
        return {name: value for name, value in values.items() if value and value != self.switches[name].default}

    def chosen(self) -> dict[str, str]:
        preset = self.presets.get(self.form.cleaned_data["preset"])
        return (preset.switches if preset else {}) | self.picked()
