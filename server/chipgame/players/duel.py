"""Two bots, played to the end."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from chipgame.common.numbers import Score, decimals, score_json
from chipgame.players.bot import Oracle
from chipgame.players.match import Match, Settings
from chipgame.players.registry import known_parameters, usual
from chipgame.rules.game import Round
from chipgame.rules.games import parse_variant
from chipgame.solver.solve import solve


@dataclass(frozen=True)
class Duel:
    """A finished game. It falls short of its end only at the limit on rounds."""

    match: Match

    def __repr__(self) -> str:
        return f"Duel(score={self.score}, rounds={len(self.rounds)})"

    @property
    def score(self) -> Score:
        return self.match.game.score

    @property
    def rounds(self) -> list[Round]:
        return list(self.match.game.rounds)

    def reasons(self) -> list[list[str]]:
        """For each round, what the bots said."""
        plies, size = self.match.plies, self.match.plies_a_round
        return [
            [str(ply.reason) for ply in plies[at : at + size] if ply.reason]
            for at in range(0, len(plies), size)
        ]

    def as_json(self) -> dict[str, Any]:
        rounds = [
            {
                "bins": decimals(played.bins),
                "split": decimals(played.split),
                "prediction": None if played.prediction is None else score_json(played.prediction),
                "outcome": played.outcome,
                "reasons": reasons,
            }
            for played, reasons in zip(self.rounds, self.reasons(), strict=True)
        ]
        end = {"score": score_json(self.score), "rounds": rounds, "end": decimals(self.match.game.bins)}
        return self.match.settings.as_json() | end


def duel(
    chips: int | str,
    lies: int | str,
    game: str = "prediction",
    paul: str | None = None,
    carol: str | None = None,
    seed: int | str = 0,
    beta: float | Fraction | str | None = None,
    oracle: Oracle = solve,
    **parameters: object,
) -> Duel:
    """Play the bots `paul` and `carol` from N = `chips` and k = `lies`. `beta` and any other `parameters` are a bot's."""
    fields: dict[str, object] = {"game": game, "chips": chips, "lies": lies, "seed": seed, "beta": beta}
    fields |= known_parameters(parameters)
    variant = parse_variant(game)
    bots = {"paul": paul or usual("paul", variant), "carol": carol or usual("carol", variant)}
    return Duel(Match.begin(Settings.parse(fields | bots)).played_on(oracle))
