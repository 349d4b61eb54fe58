"""A strategy as a list of numbered nodes."""

from collections.abc import Callable, Hashable
from itertools import dropwhile
from operator import not_
from typing import Any, TypeVar

from chipgame.common.numbers import decimals
from chipgame.rules.position import Bins

Json = dict[str, Any]
Node = TypeVar("Node")


def numbered_nodes(
    root: Node, describe: Callable[[Node], tuple[Json, list[Node]]], key: Callable[[Node], Hashable]
) -> list[Json]:
    """`describe` gives a node's own fields and the nodes after it. Nodes with one key are written once."""
    queue, numbers, nodes = [root], {key(root): 0}, []
    for item in queue:
        node, following = describe(item)
        for after in following:
            if numbers.setdefault(key(after), len(queue)) == len(queue):
                queue.append(after)
        nodes.append(node | {"next": [numbers[key(after)] for after in following]} if following else node)
    return nodes


def written(bins: Bins) -> list[str]:
    """Without the empty leading bins."""
    return decimals(dropwhile(not_, bins))
