"""What `common.notebook.drawn` finds by name."""

from html import escape

from chipgame.figures import game as games
from chipgame.figures.paper import Drawing, rendered
from chipgame.figures.position import goal_q, position
from chipgame.figures.replay import replay_page
from chipgame.figures.words import short
from chipgame.players.match import Match
from chipgame.rules.game import Game
from chipgame.rules.games import parse_variant
from chipgame.solver.solution import Solution, outward


def _svg(drawing: Drawing) -> str:
    text = rendered(drawing, "svg").decode()
    return text[text.index("<svg") :]


def board(game: Game) -> str:
    facts = [f"{game.variant.unit}: {short(game.score)}."]
    if game.prediction is not None:
        facts.append(f"Carol predicts {short(game.prediction)}.")
    facts.append(f"{game.turn.title()} to move." if game.turn else "The game is over.")
    q = goal_q(game.variant, game.bins, None) if game.turn else None
    return _svg(position(game.variant, game.bins, game.split, game.stake, q, " ".join(facts)))


def solution(found: Solution) -> str:
    variant = parse_variant(found.game, found.rounds)
    if found.value is None:
        note = "{}: from {} to {}, not settled exactly.".format(
            variant.unit, *outward(found.lower, found.upper)
        )
    else:
        note = f"{variant.unit} with perfect play: {short(found.value)}."
    q = goal_q(variant, found.bins, found.value)
    return _svg(position(variant, found.bins, found.split or (), found.stake or (), q, note))


def rounds(match: Match) -> str:
    return _svg(games.game(match))


def replay(match: Match) -> str:
    """In a frame of its own, so that its styles and scripts never meet the notebook's."""
    page = escape(replay_page(match))
    return f'<iframe title="The game, replayed" sandbox="allow-scripts" width="100%" height="720" srcdoc="{page}"></iframe>'
