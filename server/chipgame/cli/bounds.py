"""`chipgame bounds`."""

from argparse import ArgumentParser, Namespace

from chipgame.cli.options import add_json, add_start, report, table
from chipgame.theory.bounds import bounds


def configure(parser: ArgumentParser) -> None:
    add_start(parser)
    add_json(parser)


def run(options: Namespace) -> None:
    found = bounds(options.chips, options.lies)
    rows = [
        ("low", found.low, "Paul can force this many mistakes from any Carol"),
        ("ebw", found.ebw, "EBW makes at most this many"),
        ("bw", found.bw, "BW makes at most this many"),
        ("wm", f"{found.wm:.2f}", f"Weighted Majority's bound, at beta = {found.beta:g}"),
        ("binning", f"{float(found.binning):.4f}", "Binning loses at most this much in the randomized game"),
        ("packing", found.packing, "Paul needs at least this many questions in Ulam's game"),
    ]
    report(options, found.as_json(), f"N = {found.chips:,}, k = {found.lies}\n{table(rows)}")
