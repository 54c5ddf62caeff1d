"""What the rule tests are written with. The notation is described in docs/notation.md."""

from tests.kit.cases import final, offers, play, twins
from tests.kit.odds import chance

__all__ = ["chance", "final", "offers", "play", "twins"]
