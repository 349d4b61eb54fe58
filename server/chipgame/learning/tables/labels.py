"""Columns that hold two labels, such as up and down, in place of 1 and 0."""

from collections import Counter
from collections.abc import Iterable

from chipgame.learning.tables.cells import BLANK, meaning

# Two words, the first of which is read as 1 unless the user says otherwise.
Pair = tuple[str, str]

_KNOWN = [
    (one, zero)
    for one, _, zero in (
        pair.partition("/")
        for pair in """
            1/-1 +/- t/f up/down win/loss win/lose won/lost w/l high/low on/off pass/fail success/failure
            positive/negative pos/neg buy/sell over/under for/against yea/nay aye/no ↑/↓ ▲/▼ ✓/✗ ✔/✘ 👍/👎
            wahr/falsch vrai/faux verdadero/falso vero/falso verdadeiro/falso waar/onwaar истина/ложь
            ja/nein ja/nee ja/nej j/n oui/non si/no sí/no sì/no sim/não да/нет
        """.split()  # noqa: SIM905
    )
]
KNOWN_LABELS = frozenset(word for pair in _KNOWN for word in pair)

_SILENT = ("", "ABSENT", "UNSAVED")
# Each of these stands for many different cells.
_VARIED = ("LOW", "HIGH", "NUMBER", "TEXT")


def is_plain(word: str) -> bool:
    """Whether the word is advice without any label."""
    return word in ("LOW", "HIGH") or meaning(word)[0] < BLANK


def is_known(pair: Pair) -> bool:
    return pair in _KNOWN


def _commonest(counts: Counter[str]) -> list[str]:
    """A column's one or two commonest words, if all but a few of its cells hold them."""
    silent = [*_SILENT] if counts["+"] else [*_SILENT, "-"]
    said = counts.total() - sum(counts[word] for word in silent)
    words = [word for word, _ in counts.most_common(2 + len(silent)) if word not in silent][:2]
    return words if 3 * sum(counts[word] for word in words) > 2 * said else []


def _pair(words: list[str]) -> Pair | None:
    if len(words) < 2 or all(map(is_plain, words)) or any(word in _VARIED for word in words):
        return None
    zero, one = sorted(words)
    return (zero, one) if is_known((zero, one)) else (one, zero)


def own_pair(counts: Counter[str]) -> Pair | None:
    """The two labels of one column. Two cells that merely differ are not labels."""
    pair = _pair(_commonest(counts))
    return pair if pair and (is_known(pair) or counts[pair[0]] + counts[pair[1]] > 2) else None


def shared_pair(columns: Iterable[Counter[str]]) -> Pair | None:
    """The two labels that more columns use than use any plain advice."""
    columns = list(columns)
    users = Counter(word for counts in columns for word in _commonest(counts))
    pair = _pair(sorted(users, key=lambda word: (users[word], is_plain(word)), reverse=True)[:2])
    return pair if pair and (is_known(pair) or pair in map(own_pair, columns)) else None
