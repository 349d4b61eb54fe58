"""A teacher's list of yes-or-no questions with their answers, read as people type or paste one."""

import re
from typing import NamedTuple

from chipgame.classroom.nicknames import parse_line
from chipgame.common.errors import Malformed, OverLimit, quoted

MAX_QUESTION = 200
MAX_PREPARED = 100

_TRUTHS = dict.fromkeys(("yes", "y", "true", "t", "1", "✓", "✔"), 1) | dict.fromkeys(
    ("no", "n", "false", "f", "0", "✗", "✘"), 0
)
_WORD = r"yes|no|true|false"
_ANY = "|".join(_TRUTHS)
_OPEN = r"""[\s*_"“(\[]*(?:(?:answer|ans|a)\s*[:.=]\s*)?[\s*_]*"""
_CLOSE = r"""[\s*_"”)\].!,;|]*"""
_BULLET = re.compile(
    r"(?:[-*•–|]\s+|\(?\d{1,3}[.)]\s+|\d{1,3}\t(?=.+\t)|q(?:uestion)? ?\d{0,3}[:.)]\s*)+", re.IGNORECASE
)
_HEADING = re.compile(r"\W*(?:(?:no|#)\W+)?questions?(?:\W+(?:answers?|truth))?\W*|[-|:=\s]*", re.IGNORECASE)
_ALONE = re.compile(rf"{_OPEN}({_ANY}){_CLOSE}|{_OPEN}({_WORD})\s*[,.:;(–—-][^?]*", re.IGNORECASE)
# In the order in which they are tried. A remark after the answer is dropped, as it would give the answer away.
_FORMS = [
    re.compile(form, re.IGNORECASE)
    for form in (
        rf"""(?P<question>.*[?？])["”*]*[-\s,;:|=>–—→]*{_OPEN}(?P<truth>{_ANY}){_CLOSE}""",
        rf"""(?P<question>.*[?？])["”*]*[-\s,;:|=>–—→]*{_OPEN}(?P<truth>{_WORD})\b[^?]*""",
        r"(?P<question>.*[?？])\t(?P<truth>[01tfyn])\t.*",
        rf"(?P<question>.+)[\t|;]{_OPEN}(?P<truth>{_ANY}){_CLOSE}",
        rf"(?P<question>.+)(?:[,:=>–—→(\[]| - |  |(?<=\.) ){_OPEN}(?P<truth>{_WORD}|[tfyn]){_CLOSE}",
        r"(?P<question>.+\D),(?P<truth>[01])",
        rf"(?P<truth>{_WORD}|[tfyn01])\s*(?:[\t|;:,]| - )\s*(?P<question>.+)",
    )
]


class Prepared(NamedTuple):
    """Without a `truth`, the teacher gives it in class."""

    question: str
    truth: int | None


def _tidied(question: str, what: str) -> str:
    question = re.sub(
        r"\s+(?:answer|ans)$", "", question.lstrip(" \t|").rstrip(" \t|,;:=-–—"), flags=re.IGNORECASE
    )
    if question.startswith('"') and (question.endswith('"') or question.count('"') % 2):
        question = question[1:].removesuffix('"').replace('""', '"')
    return parse_line(question, what, MAX_QUESTION)


def _read(line: str, place: int) -> Prepared:
    what = f"The question on line {place}"
    for form in _FORMS:
        if (found := form.fullmatch(line)) and (question := _tidied(found["question"], what)):
            return Prepared(question, _TRUTHS[found["truth"].casefold()])
    return Prepared(_tidied(line, what), None)


def parse_prepared(text: object) -> list[Prepared]:
    if not isinstance(text, str):
        raise Malformed("The questions must be text, one on each line.")
    lines = text.lstrip("\ufeff").splitlines()
    if len(lines) > 4 * MAX_PREPARED or any(len(line) > 2 * MAX_QUESTION for line in lines):
        raise OverLimit(f"A list holds up to {MAX_PREPARED} questions of up to {MAX_QUESTION} characters.")
    listed: dict[int, Prepared] = {}
    for place, typed in enumerate(lines, 1):
        # Runs of spaces are cut to two, which still set an answer apart.
        line = re.sub(r"\s{2,}", lambda run: "\t" if "\t" in run[0] else "  ", typed.strip())
        if bullet := _BULLET.match(line):
            line = line[bullet.end() :]
        if _HEADING.fullmatch(line):
            continue
        if alone := _ALONE.fullmatch(line):
            last = max(listed, default=0)
            if not last or listed[last].truth is not None:
                raise Malformed(f"Line {place} is an answer with no question before it.")
            listed[last] = listed[last]._replace(truth=_TRUTHS[(alone[1] or alone[2]).casefold()])
        else:
            listed[place] = _read(line, place)
    _check(listed)
    return list(listed.values())


def _check(listed: dict[int, Prepared]) -> None:
    if len(listed) > MAX_PREPARED:
        raise OverLimit(f"A list holds up to {MAX_PREPARED} questions.")
    places: dict[str, int] = {}
    for place, (question, truth) in listed.items():
        # Its end may be an answer that was not understood, which the phones must not be shown.
        if truth is None and not question.endswith(("?", "？")):
            raise Malformed(
                f"Line {place} has no answer that can be read: {quoted(question)}. End it with “, yes” or “, no”, "
                "or with a question mark to give the answer in class."
            )
        if places.setdefault(question, place) != place:
            raise Malformed(f"Lines {places[question]} and {place} ask the same question. Keep one.")
