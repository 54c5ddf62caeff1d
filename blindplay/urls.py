"""Every HTTP route."""

from django.urls import include, path
from django.views.decorators.gzip import gzip_page

import moderator.api
import moderator.desk_api
import moderator.post.api
import moderator.public_api
import moderator.reveal.api
import moderator.reveal.pages
import moderator.seats_api
import moderator.uploads.pages
import spy.api
import spy.pages
import teams.api
import teams.history
import teams.notes
import teams.odds
import teams.pages
import teams.pieces.api
import teams.reference
import teams.skirmish
import teams.typed
from blindplay.web import assets, errors, health, schema
from moderator.pages import dashboard, home, hosting, joining, mail, public, seats

# Only replies that hold no text of the enemy's are compressed, since their size would then tell of the rest (BREACH).
game_api = [
    path("facts", gzip_page(teams.api.GameFacts.as_view())),
    path("view", gzip_page(teams.api.OwnView.as_view())),
    path("draft", gzip_page(teams.api.SharedDraft.as_view())),
    path("hints", teams.api.DraftHints.as_view()),
    path("typed", teams.typed.TypedOrders.as_view()),
    path("odds", teams.odds.BattleOdds.as_view()),
    path("rules", gzip_page(teams.reference.RuleReference.as_view())),
    path("history", teams.history.Moments.as_view()),
    path("history/<int:turn>", gzip_page(teams.history.OneMoment.as_view())),
    path("notes", teams.notes.Notes.as_view()),
    path("notes/<int:number>", teams.notes.OneNote.as_view()),
    path("pieces", teams.pieces.api.Pieces.as_view()),
    path("sight/<slug:hex>", teams.skirmish.Sight.as_view()),
    path("army", teams.skirmish.ArmyVerdict.as_view()),
    path("army/units", teams.skirmish.ArmyUnits.as_view()),
    path("army/cards", teams.skirmish.ArmyCards.as_view()),
    path("orders", teams.api.Orders.as_view()),
    path("retry", teams.api.Retry.as_view()),
    path("export", teams.api.Export.as_view()),
    path("notices", spy.api.Notices.as_view()),
    path("notices/read", spy.api.ReadNotices.as_view()),
    path("notices/export", spy.api.ExportNotices.as_view()),
    path("chat", moderator.post.api.Channels.as_view()),
    path("chat/<slug:channel>", moderator.post.api.Messages.as_view()),
    path("chat/<slug:channel>/read", moderator.post.api.ReadMessages.as_view()),
    path("clock", moderator.post.api.TheClock.as_view()),
    path("alerts", moderator.post.api.Alerts.as_view()),
    path("reveal", moderator.reveal.api.TheReplay.as_view()),
    path("reveal/link", moderator.reveal.api.Share.as_view()),
    path("truth", moderator.api.TheTruth.as_view(), name="truth"),
    path("teams/<slug:team>/view", moderator.api.ViewAs.as_view()),
    path("changes", moderator.api.TypedChanges.as_view()),
    path("log", moderator.api.Log.as_view()),
    path("interventions", moderator.desk_api.Interventions.as_view()),
    path("phases", moderator.desk_api.PastPhases.as_view()),
    path("rewind", moderator.desk_api.Rewinds.as_view()),
    path("seats", moderator.seats_api.Seats.as_view()),
    path("seats/<slug:id>", moderator.seats_api.OneSeat.as_view()),
    path("teams/<slug:team>/computer", moderator.seats_api.Computer.as_view()),
    path("invitations", moderator.seats_api.Invitations.as_view()),
]

game_pages = [
    path("", hosting.lobby, name="lobby"),
    path("moderator/", dashboard.dashboard, name="dashboard"),
    path("<slug:role>/", teams.pages.console, name="console"),
    path("<slug:role>/inbox/", spy.pages.inbox, name="inbox"),
    path("<slug:role>/slips/", spy.pages.slips, name="slips"),
    path("<slug:role>/pieces/", teams.pieces.api.page, name="pieces"),
    path("<slug:role>/doors/", seats.doors, name="doors"),
    path("<slug:role>/rules/", teams.reference.page, name="rules"),
    path("<slug:role>/seats/", seats.seats, name="seats"),
]

urlpatterns = [
    path("", home.home, name="home"),
    path("host/", hosting.host, name="host"),
    path("new/", hosting.new_game, name="new-game"),
    path("new/solo/", hosting.solo, name="solo"),
    path("new/map/", moderator.uploads.pages.own_map, name="own-map"),
    path("join/", joining.join, name="join"),
    path("join/preview", joining.preview, name="join-preview"),
    path("mail/", mail.choices, name="mail"),
    path("screen/", public.screen, name="public-screen"),
    path("reveal/", moderator.reveal.pages.shared, name="shared-reveal"),
    path("reveal/<slug:game>/", moderator.reveal.pages.reveal, name="reveal"),
    path("reveal/<slug:game>/file", moderator.reveal.pages.file),
    path("games/<slug:game>/", include(game_pages)),
    path("api/v1/games/<slug:game>/", include(game_api)),
    path("api/v1/join", moderator.seats_api.Join.as_view()),
    path("api/v1/screen", moderator.public_api.TheBulletin.as_view()),
    path("api/v1/screen/board", moderator.public_api.TheBoard.as_view()),
    path("api/v1/schema", schema.schema),
    path("healthz", health.healthz),
    path("static/<path:path>", assets.asset),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
