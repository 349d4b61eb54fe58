"""`chipgame predict`."""

import csv
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from chipgame.cli.options import add_json, report, table
from chipgame.learning.comparison import Comparison, compare
from chipgame.learning.online.runs import ALGORITHMS, parse_algorithm
from chipgame.learning.tables.table import read_table
from chipgame.rules.errors import Malformed, Unavailable

_LISTED = 20


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="CSV or xlsx: a row for each round, a column for each expert"
    )
    parser.add_argument("--outcome", metavar="COLUMN", help="default: the column named outcome, or the last")
    parser.add_argument("--experts", metavar="A,B,…", help="default: every other column that holds advice")
    parser.add_argument(
        "--algorithm", metavar="BOT", help=f"one of {', '.join(ALGORITHMS)} (default: all, or bw with --json)"
    )
    parser.add_argument(
        "-k", "--lies", metavar="K", help="mistakes allowed to the best expert (default: as many as it makes)"
    )
    parser.add_argument("--output", metavar="FILE", help="write the predictions to this CSV file")
    add_json(parser)


def run(options: Namespace) -> None:
    if options.algorithm is not None:
        algorithms = [parse_algorithm(options.algorithm)]
    else:
        algorithms = ["bw"] if options.json else list(ALGORITHMS)
    lies = options.lies
    experts = None
    if options.experts is not None:
        experts = next(csv.reader([" ".join(options.experts.split())], skipinitialspace=True))
    read = read_table(options.file, outcome=options.outcome, experts=experts)
    output = Path(options.output) if options.output else None
    if output and output.exists() and output.samefile(options.file):
        raise Malformed("--output would overwrite the table. Choose another file.")
    if output and output.suffix.lower() in (".xlsx", ".xls"):
        raise Malformed("--output writes CSV. Choose a name that ends in .csv.")
    found = compare(read, lies, algorithms, _show_progress if sys.stderr.isatty() else None)
    if output:
        try:
            output.write_text(found.export(), "utf-8", newline="")
        except OSError as error:
            raise Unavailable(f"Cannot write {output}: {error.strerror}.") from None
    data = found.runs[0].as_json() | {
        "outcome": read.outcome,
        "experts": read.experts,
        "left_out": read.left_out,
        "best_expert": found.best_expert,
        "notes": found.notes,
        "predictions": found.runs[0].predictions.tolist() if options.json else [],
    }
    report(options, data, _describe(found))


def _show_progress(share: float) -> None:
    print(f"{share:4.0%}" if share < 1 else "    ", end="\r", file=sys.stderr, flush=True)


def _number(value: float | None) -> str:
    return "none" if value is None else f"{value:,}" if isinstance(value, int) else f"{value:,.2f}"


def _listed(items: list[str], joint: str) -> str:
    more = [f"and {len(items) - _LISTED:,} more"] if len(items) > _LISTED else []
    return joint.join(items[:_LISTED] + more)


def _describe(found: Comparison) -> str:
    read, first = found.table, found.runs[0]
    facts = [
        ("Rounds", f"{len(read.outcomes):,}"),
        ("Outcome", read.outcome),
        ("Experts", f"{len(read.experts):,}: {_listed(read.experts, ', ')}"),
    ]
    if read.left_out:
        facts.append(("Left out", _listed([f"{name} ({why})" for name, why in read.left_out.items()], "; ")))
    scores = [
        ("", "mistakes", f"guarantee for k = {first.lies:,}"),
        *((run.title, _number(run.mistakes), _number(run.bound)) for run in found.runs),
        (f"Best expert ({found.best_expert})", _number(first.best_expert_mistakes), ""),
    ]
    notes = found.notes
    if any(run.algorithm == "binning" for run in found.runs):
        notes.append("Binning predicts a probability, so its mistakes are the number to expect.")
    return "\n\n".join(filter(None, (table(facts), table(scores), "\n".join(notes))))
