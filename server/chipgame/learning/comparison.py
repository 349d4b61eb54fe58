"""The algorithms side by side on one table: the chart, the replay and the export."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from chipgame.learning.online.advice import count_mistakes, wrong
from chipgame.learning.online.runs import ALGORITHMS, Progress, Run, run_votes
from chipgame.learning.tables.columns import EXPORT_NAME, EXPORT_VERSION
from chipgame.learning.tables.table import Table
from chipgame.rules.numbers import parse_count
from chipgame.rules.spreadsheet import csv_text

CHART_POINTS = 300
WINDOW_ROUNDS = 1000
WINDOW_EXPERTS = 20

# Rough shares of the time, so that progress moves evenly.
_COSTS = {"bw": 1, "bw-prime": 4, "ebw": 1, "wm": 1, "binning": 8}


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
        if run.hindsight:
            notes.append(
                f"k = {run.lies:,} is hindsight: it is the best expert's mistakes over the whole table."
            )
        if run.broken_at:
            notes.append(
                f"The data break k = {run.lies:,} in round {run.broken_at:,}: by then every expert has made more "
                f"mistakes than that, so no guarantee holds. The least k that fits is {run.best_expert_mistakes:,}."
            )
        return notes

    def summary(self) -> dict[str, Any]:
        runs = [run.as_json() for run in self.runs]
        shared = {key: runs[0][key] for key in ("lies", "hindsight", "broken_at", "best_expert_mistakes")}
        return (
            self.table.as_json()
            | shared
            | {"best_expert": self.best_expert, "notes": self.notes, "runs": runs}
        )

    def as_json(self, start: int | str = 0) -> dict[str, Any]:
        """Its size does not grow with the table."""
        return self.summary() | {"chart": self.chart(), "window": self.window(start)}

    def chart(self) -> dict[str, Any]:
        """Mistakes so far at evenly spaced rounds. `best_expert` follows whoever leads at each."""
        table = self.table
        rounds = np.unique(np.linspace(0, len(table.outcomes), CHART_POINTS + 1).round().astype(int))
        stretches = map(slice, rounds[:-1], rounds[1:])
        experts = np.cumsum([count_mistakes(table.votes[s], table.outcomes[s]) for s in stretches], axis=0)
        return {
            "rounds": rounds.tolist(),
            "best_expert": [0, *experts.min(axis=1).tolist()],
            "mistakes": {run.algorithm: self._so_far(run)[rounds].tolist() for run in self.runs},
        }

    def _so_far(self, run: Run) -> Any:
        return np.concatenate(([0], np.abs(run.predictions - self.table.outcomes).cumsum()))

    def window(self, start: int | str = 0) -> dict[str, Any]:
        """What a board needs to replay some rounds, after the first `start`. It shows the best experts."""
        table = self.table
        first = parse_count(start, "The replay's start", most=len(table.outcomes) - 1)
        before, rows = slice(first), slice(first, first + WINDOW_ROUNDS)
        shown = np.sort(np.argsort(self.runs[0].expert_mistakes, kind="stable")[:WINDOW_EXPERTS])
        erred = wrong(table.votes[before, shown], table.outcomes[before])
        names = table.experts
        runs = {}
        for run in self.runs:
            runs[run.algorithm] = {
                "mistakes": self._so_far(run)[first].item(),
                "predictions": run.predictions[rows].tolist(),
            }
            if ALGORITHMS[run.algorithm].conservative:
                counted = erred[run.predictions[before] != table.outcomes[before]]
                runs[run.algorithm]["counted"] = counted.sum(axis=0).tolist()
        return {
            "start": first,
            "experts": [names[expert] for expert in shown],
            "expert_mistakes": erred.sum(axis=0).tolist(),
            "labels": [label[:100] for label in table.labels[rows]],
            "advice": ["".join("0?1"[vote + 1] for vote in row) for row in table.votes[rows, shown].tolist()],
            "outcomes": table.outcomes[rows].tolist(),
            "runs": runs,
        }

    def export(self) -> str:
        """A CSV file with a row for each round and a column for each algorithm."""
        table = self.table
        label = [] if table.label is None else [table.label]
        header = ["round", *label, "outcome", *(run.algorithm for run in self.runs)]

        def rows() -> Iterator[Sequence[object]]:
            for start in range(0, len(table.outcomes), 2**16):
                part = slice(start, start + 2**16)
                numbers = [
                    column[part].tolist() for column in (table.outcomes, *(r.predictions for r in self.runs))
                ]
                rounds = range(start + 1, start + 1 + len(numbers[0]))
                yield from zip(rounds, *([table.labels[part]] if label else []), *numbers, strict=True)

        return csv_text(EXPORT_NAME, EXPORT_VERSION, header, rows())


def stage(progress: Progress | None, begin: float, end: float) -> Progress:
    """The progress of one part of the work, which runs from the share `begin` to the share `end`."""
    return lambda share: progress and progress(min(begin + (end - begin) * share, end))


def compare(
    table: Table,
    lies: int | str | None = None,
    algorithms: Sequence[str] = tuple(ALGORITHMS),
    progress: Progress | None = None,
) -> Comparison:
    edges = np.cumsum([0, *(_COSTS.get(name, 1) for name in algorithms)])
    shares = (edges / edges[-1]).tolist()
    runs = [
        run_votes(table.votes, table.outcomes, name, lies, stage(progress, *shares[turn : turn + 2]))
        for turn, name in enumerate(algorithms)
    ]
    return Comparison(table, runs)
