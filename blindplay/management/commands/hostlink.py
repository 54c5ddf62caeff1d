from typing import Any

from blindplay.management import base, games
from moderator import links


class Command(base.Command):
    help = "Print the host link, from which games are created."

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write(links.host_link(games.origin()))
