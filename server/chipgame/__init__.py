"""Play, solve and teach the Ulam and prediction chip games."""

from chipgame.rules.errors import Refusal
from chipgame.solver.solve import solve
from chipgame.theory.bounds import bounds

__all__ = ["Refusal", "bounds", "solve"]
