"""A Soviet turn given through the API, for the screens that only watch."""


class EasternFront:
    """A game with no opening round, waiting at the first Spying Movement."""

    def __init__(self, server):
        self.server = server
        self.game = server.new_game("blind.opening=off")
        self.skip_to("Spying Movement")

    def call(self, method, path, body=None):
        address = f"/api/v1/games/{self.game['game']}/{path}"
        status, answer = self.server.call(method, address, self.game["tokens"]["allies"], body)
        assert status == 200, answer
        return answer

    def units(self, zone, kind):
        units = self.call("GET", "view")["position"]["units"].values()
        return [unit["id"] for unit in units if (unit["zone"], unit["type"]) == (zone, kind)]

    def commit(self, *orders):
        self.call("POST", "orders", {"question": self.call("GET", "view")["question"]["number"], "orders": orders})

    def skip_to(self, title):
        while self.call("GET", "view")["question"]["prompt"]["title"] != title:
            self.commit()

    def spy(self):
        """A look into West Russia, and the spy plane over Belorussia, where no gun can fire at it."""
        path = ["Russia", "West Russia", "Belorussia", "West Russia", "Russia"]
        self.commit(
            {"kind": "look", "unit": self.units("Russia", "infantry")[0], "target": "West Russia"},
            {"kind": "fly", "units": self.units("Russia", "spy plane"), "path": path, "target": "Belorussia"},
        )

    def attack(self):
        """One infantry against Belorussia, to the end."""
        soldier = self.units("Karelia S.S.R.", "infantry")[:1]
        self.commit({"kind": "move", "units": soldier, "path": ["Karelia S.S.R.", "Belorussia"]})
        while (view := self.call("GET", "view"))["position"]["battle"]:
            self.commit(*view["question"]["prompt"]["options"][0]["orders"])
