"""How a value shows itself in a notebook. The figures are built on every such value, so they are found by name."""

from pkgutil import resolve_name


def drawn(kind: str, value: object) -> str:
    markup: str = resolve_name(f"chipgame.figures.notebook:{kind}")(value)
    return markup
