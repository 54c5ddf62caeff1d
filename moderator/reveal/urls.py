from django.urls import path

from moderator.reveal import api, pages

urlpatterns = [
    path("reveal/", pages.shared, name="shared-reveal"),
    path("reveal/<slug:game>/", pages.reveal, name="reveal"),
    path("reveal/<slug:game>/file", pages.file),
    path("api/v1/games/<slug:game>/reveal", api.TheReplay.as_view()),
    path("api/v1/games/<slug:game>/reveal/link", api.Share.as_view()),
]
