"""The new-game form for an uploaded map."""

from django.http import QueryDict
from msgspec import structs

from moderator.pages.forms import NewGameForm
from moderator.uploads import parcels


class UploadedMapForm(NewGameForm):
    """The parcel first arrives as `upload`, and from then on is the form's own field, `map`."""

    page = "moderator/new_uploaded.html"

    def __init__(self, posted: QueryDict) -> None:
        self.parcel = posted.get("upload") or posted.get("map", "")
        scenario = parcels.unseal(self.parcel)
        # The scenario's settings only fill in the form, or one that it turns on could not be turned off.
        super().__init__(structs.replace(scenario, settings={}), None if "upload" in posted else posted)
        self.initial = dict(scenario.settings)
