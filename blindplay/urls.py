"""Every HTTP route."""

from django.urls import include, path

import moderator.api
import moderator.seats_api
import spy.api
import spy.pages
import teams.api
import teams.pages
from blindplay.web import assets, errors, health, schema
from moderator.pages import dashboard, hosting, joining, seats

game_api = [
    path("facts", teams.api.GameFacts.as_view()),
    path("view", teams.api.OwnView.as_view()),
    path("draft", teams.api.SharedDraft.as_view()),
    path("hints", teams.api.DraftHints.as_view()),
    path("orders", teams.api.Orders.as_view()),
    path("retry", teams.api.Retry.as_view()),
    path("export", teams.api.Export.as_view()),
    path("notices", spy.api.Notices.as_view()),
    path("notices/read", spy.api.ReadNotices.as_view()),
    path("truth", moderator.api.TheTruth.as_view(), name="truth"),
    path("teams/<slug:team>/view", moderator.api.ViewAs.as_view()),
    path("log", moderator.api.Log.as_view()),
    path("seats", moderator.seats_api.Seats.as_view()),
    path("seats/<slug:id>", moderator.seats_api.OneSeat.as_view()),
    path("invitations", moderator.seats_api.Invitations.as_view()),
]

game_pages = [
    path("", hosting.lobby, name="lobby"),
    path("moderator/", dashboard.dashboard, name="dashboard"),
    path("<slug:role>/", teams.pages.console, name="console"),
    path("<slug:role>/inbox/", spy.pages.inbox, name="inbox"),
    path("<slug:role>/seats/", seats.seats, name="seats"),
]

urlpatterns = [
    path("", hosting.home, name="home"),
    path("host/", hosting.host, name="host"),
    path("new/", hosting.new_game, name="new-game"),
    path("join/", joining.join, name="join"),
    path("join/preview", joining.preview, name="join-preview"),
    path("games/<slug:game>/", include(game_pages)),
    path("api/v1/games/<slug:game>/", include(game_api)),
    path("api/v1/join", moderator.seats_api.Join.as_view()),
    path("api/v1/schema", schema.schema),
    path("healthz", health.healthz),
    path("static/<path:path>", assets.asset),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
