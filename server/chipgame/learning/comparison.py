"""The algorithms side by side on one table, and their export."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import TypedDict

import numpy as np

from chipgame.common.spreadsheet import csv_text
from chipgame.learning.online.advice import count_mistakes
from chipgame.learning.online.runs import ALGORITHMS, Progress, Run, TableRunJson, run_votes
from chipgame.learning.replay import TableWindowJson, replay_window
from chipgame.learning.tables.grid import EXPORT_NAME, EXPORT_VERSION
from chipgame.learning.tables.table import Table, TableLayoutJson

CHART_POINTS = 300
LISTED_FORECASTS = 20
# Reading's usual share of the time on a large table.
READING = 0.3


class TableChartJson(TypedDict):
    """Mistakes so far at evenly spaced rounds. `best_expert` follows whoever leads at each."""

    rounds: list[int]
    best_expert: list[int]
    mistakes: dict[str, list[float]]


class TableForecastJson(TypedDict):
    """A round with no outcome yet, and what each run predicts for it."""

    round: int
    label: str
    predictions: list[float]


class TableSummaryJson(TableLayoutJson):
    """`rounds` counts those that are scored. `forecasts` lists the first of the `unscored` ones after them."""

    rounds: int
    unscored: int
    outcome: str
    expert_count: int
    lies: int
    hindsight: bool
    broken_at: int | None
    best_expert: str
    best_expert_mistakes: int
    notes: list[str]
    runs: list[TableRunJson]
    forecasts: list[TableForecastJson]


class TableComparisonJson(TableSummaryJson):
    chart: TableChartJson
    window: TableWindowJson


@dataclass(frozen=True, eq=False)
class Comparison:
    table: Table
    runs: list[Run]

    @property
    def best_expert(self) -> str:
        return self.table.experts[self.runs[0].expert_mistakes.argmin()]

    @property
    def notes(self) -> list[str]:
        run, notes = self.runs[0], list(self.table.notes)
        if run.unscored:
            notes.append(f"The last rows with no outcome ({run.unscored:,}) are predicted, and not scored.")
        if run.hindsight:
            notes.append(
                f"k = {run.lies:,} is hindsight: it is the best expert's mistakes over the whole table."
            )
        if run.broken_at:
            notes.append(
                f"The data break k = {run.lies:,} in round {run.broken_at:,}: by then every expert has made more "
                f"mistakes than that, so no guarantee holds. The least k that fits is {run.best_expert_mistakes:,}."
            )
        return notes + [
            f"{each.title} predicts a probability, so its mistakes are the number to expect."
            for each in self.runs
            if ALGORITHMS[each.algorithm].randomized
        ]

    def forecasts(self) -> list[TableForecastJson]:
        table = self.table
        return [
            TableForecastJson(
                round=row + 1,
                label=table.labels[row][:100] if table.labels else "",
                predictions=[run.predictions[row].item() for run in self.runs],
            )
            for row in range(len(table.known), len(table.votes))[:LISTED_FORECASTS]
        ]

    def summary(self) -> TableSummaryJson:
        first = self.runs[0]
        return {
            **self.table.layout,
            "rounds": len(self.table.known),
            "unscored": first.unscored,
            "outcome": self.table.outcome,
            "expert_count": self.table.votes.shape[1],
            "lies": first.lies,
            "hindsight": first.hindsight,
            "broken_at": first.broken_at,
            "best_expert": self.best_expert,
            "best_expert_mistakes": first.best_expert_mistakes,
            "notes": self.notes,
            "runs": [run.as_json() for run in self.runs],
            "forecasts": self.forecasts(),
        }

    def as_json(self, start: int | str = 0) -> TableComparisonJson:
        """Its size does not grow with the table's length."""
        return {**self.summary(), "chart": self.chart(), "window": self.window(start)}

    def chart(self) -> TableChartJson:
        table = self.table
        rounds = np.unique(np.linspace(0, len(table.known), CHART_POINTS + 1).round().astype(int))
        stretches = map(slice, rounds[:-1], rounds[1:])
        experts = np.cumsum([count_mistakes(table.votes[s], table.known[s]) for s in stretches], axis=0)
        return {
            "rounds": rounds.tolist(),
            "best_expert": [0, *experts.min(axis=1).tolist()],
            "mistakes": {run.algorithm: run.scores(table.known)[rounds].tolist() for run in self.runs},
        }

    def window(self, start: int | str = 0) -> TableWindowJson:
        """What a board needs to replay some rounds, after the first `start`."""
        return replay_window(self.table, self.runs, start)

    def export(self) -> str:
        """A CSV file with a row for each round and a column for each algorithm."""
        table, algorithms = self.table, [run.algorithm for run in self.runs]
        label = [] if table.label is None else [table.label]
        if label and label[0].casefold() in ("round", "outcome", *algorithms):
            label[0] += " (table)"

        def rows() -> Iterator[Sequence[object]]:
            for start in range(0, len(table.votes), 2**16):
                part = slice(start, start + 2**16)
                rounds, outcomes = range(1, len(table.votes) + 1)[part], table.known[part].tolist()
                outcomes += [""] * (len(rounds) - len(outcomes))
                labels = [table.labels[part]] if label else []
                predictions = [run.predictions[part].tolist() for run in self.runs]
                yield from zip(rounds, *labels, outcomes, *predictions, strict=True)

        return csv_text(EXPORT_NAME, EXPORT_VERSION, ["round", *label, "outcome", *algorithms], rows())


def stage(progress: Progress | None, begin: float, end: float) -> Progress:
    """The progress of one part of the work, which runs from the share `begin` to the share `end`."""
    return lambda share: progress and progress(min(begin + (end - begin) * share, end))


def compare(
    table: Table,
    lies: int | str | None = None,
    algorithms: Sequence[str] = tuple(ALGORITHMS),
    progress: Progress | None = None,
) -> Comparison:
    edges = [0, *accumulate(ALGORITHMS[name].effort for name in algorithms)]
    shares = [edge / edges[-1] for edge in edges]
    runs = [
        run_votes(table.votes, table.known, name, lies, stage(progress, *shares[turn : turn + 2]))
        for turn, name in enumerate(algorithms)
    ]
    return Comparison(table, runs)
