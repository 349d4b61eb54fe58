"""What the solver keeps from one position to the next."""

from typing import Any, TypeVar

Part = TypeVar("Part")


class Memory:
    """Positions solved with the same memory share their proofs. Only one thread may use it at a time."""

    def __init__(self) -> None:
        self._parts: dict[type, Any] = {}

    def part(self, kind: type[Part]) -> Part:
        """A method's own store, which is made on first use."""
        if kind not in self._parts:
            self._parts[kind] = kind()
        part: Part = self._parts[kind]
        return part
