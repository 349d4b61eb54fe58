"""`make lint` refuses what the oldest supported browsers lack. No browser that old can be run here."""

import json
import subprocess
from pathlib import Path

import pytest

pytestmark = pytest.mark.system

LATE_SCRIPTS = [
    "/(?<=a)b/.test(text);",
    'new RegExp("(?<!a)b");',
    "/[a--b]/v.test(text);",
    "counts.with(0, 1);",
    "counts.toSorted();",
    "Object.groupBy(counts, String);",
    "Promise.withResolvers();",
    "class Late { static {} }",
    "requestIdleCallback(draw);",
    "AbortSignal.timeout(1);",
    "form.requestSubmit();",
    f"html`<p>{'long ' * 25}</p>`;",
]
LATE_STYLES = [
    ":root { --ink: light-dark(#000, #fff); }",
    "a { color: color-mix(in srgb, red, blue); }",
    "a { color: rgb(from red r g b); }",
    "a { & b { color: red; } }",
    "a { height: 2lh; }",
    "a { width: 2cqw; }",
    "a { text-wrap: balance; }",
    "@container (min-width: 1px) { a { color: red; } }",
    "@media (width < 40rem) { a { color: red; } }",
]


def report(linter, option, name, lines):
    command = ["npx", linter, "--stdin", "--stdin-filename", f"static/{name}", option, "json"]
    done = subprocess.run(
        command, input="\n".join(lines), capture_output=True, text=True, cwd=Path(__file__).parents[1]
    )
    return json.loads(done.stdout or done.stderr)[0]


def test_late_javascript_is_refused():
    lines = [*LATE_SCRIPTS, "counts.findLast(Boolean) ?? counts.at(-1);"]
    found = report("eslint", "--format", "trial.js", lines)["messages"]
    assert {lines[message["line"] - 1] for message in found} == set(LATE_SCRIPTS)


def test_late_css_is_refused():
    lines = [*LATE_STYLES, "a:has(b) { height: 100dvh; }"]
    found = report("stylelint", "--formatter", "trial.css", lines)["warnings"]
    assert {lines[warning["line"] - 1] for warning in found} == set(LATE_STYLES)
