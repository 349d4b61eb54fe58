"""What the lesson's pages are sent."""

from typing import TypedDict

from chipgame.common.messages import (
    Counts,
    DivisionJson,
    GameViewJson,
    MoveJson,
    PositionJson,
    ScaleJson,
    ScoreJson,
)


class LessonStartJson(TypedDict):
    bins: Counts


class LessonExampleJson(LessonStartJson):
    """`bound` is BW's m, and `value` the solver's. `scales` has the weights at each q from 0 to a little past m."""

    position: PositionJson
    bound: int
    scales: list[ScaleJson]
    value: int


class RoundEndJson(TypedDict):
    """A game at its opening, or after a round."""

    bins: Counts
    score: ScoreJson


class WeighedRoundJson(RoundEndJson):
    """The weight W_q of Carol's proof, whether she has just erred, and whether that left exactly half."""

    q: int
    weight: str
    erred: bool
    halved: bool


class BalancedRoundJson(RoundEndJson):
    """The most that Paul can still make the score, whether he needs pennies now, and whether his split was level."""

    reach: int
    oddChip: bool
    level: bool


class CoinRoundJson(RoundEndJson):
    """`alone` says that the game goes on with one chip."""

    alone: bool


class LessonGameJson(TypedDict):
    """`moves` are the reader's own. `standings` has the opening, and then each finished round."""

    game: GameViewJson
    moves: list[MoveJson]
    standings: list[RoundEndJson]


class GameStepJson(LessonExampleJson):
    """A step that is a game, whose value is `par`."""

    par: ScoreJson
    opening: LessonGameJson


class DilemmaJson(LessonExampleJson):
    """`costs` is what each prediction comes to if it is wrong, and `after` the position that it then leaves."""

    division: DivisionJson
    costs: list[int]
    after: list[PositionJson]


class ChipFuturesJson(TypedDict):
    """The futures of one chip, as text with a 1 for each round that it gets wrong, grouped by how many."""

    scale: ScaleJson
    groups: list[list[str]]
    binomials: list[int]


class CoverJson(TypedDict):
    """The chips that outlast each future, and how many futures have no chip or several."""

    q: int
    cells: list[list[int]]
    weight: str
    bare: int
    shared: int


class SharedOutJson(CoverJson):
    """`ones` are the chips that say 1 in the first round, and `sides` the weight after each of its outcomes."""

    ones: Counts
    sides: Counts


class SharingStepJson(LessonExampleJson):
    unsplit: SharedOutJson


class FitJson(CoverJson):
    chips: int
    questions: int
    mistakes: int


class PackingsJson(LessonExampleJson):
    starts: list[FitJson]


class BranchJson(TypedDict):
    """`division` is Paul's next split, or null where the game is over."""

    position: PositionJson
    chips: list[int]
    division: DivisionJson | None


class CarolsLinesJson(LessonExampleJson):
    """`nodes` has the game after each sequence of her predictions, such as "011"."""

    nodes: dict[str, BranchJson]
    lines: int
    shortest: int
    unfinished: int


class BalancedBoardJson(TypedDict):
    """Paul's split, the W_q of its two `sides`, and whether both reach 2^q."""

    bins: Counts
    split: Counts
    q: int
    sides: Counts
    holds: bool


class BalancesJson(LessonExampleJson):
    """Each round of Paul's proof, with every position that can arise in it."""

    rounds: list[list[BalancedBoardJson]]
    forced: int


class ResidueJson(TypedDict):
    """A round of EBW's step 1*: `most` is V_i, and it `holds` if it reaches Paul's `need`."""

    modulus: str
    residue: str
    most: str
    half: str
    need: str
    q: int
    holds: bool


class PromisesJson(TypedDict):
    bw: int
    ebw: int
    low: int
    beta: float


class ResiduesJson(TypedDict):
    residues: list[ResidueJson]
    bounds: PromisesJson


class ParityJson(LessonExampleJson, ResiduesJson):
    pass


class RaceGameJson(GameViewJson):
    score: int


class RaceJson(ParityJson):
    """Paul's best attack on each Carol."""

    games: list[RaceGameJson]


class PouringJson(LessonStartJson):
    """hⁿ(s) for every n that leaves a whole chip's worth of mass. `terms` are the products in BaseLoss."""

    masses: list[list[str]]
    totals: list[str]
    terms: list[tuple[str, str]]
    base: str
    loss: str
    bound: int


class BothProofsJson(LessonStartJson, ResiduesJson):
    """The value lies from `lower` to `upper`. `forced` is null where Carol has too many lines to check."""

    over: ScaleJson
    forced: int | None
    positions: int
    lower: int
    upper: int
