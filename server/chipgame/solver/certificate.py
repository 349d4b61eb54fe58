"""Paul's strategy as a graph of positions, in the form that `checker` reads."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from chipgame.rules.errors import Unavailable
from chipgame.rules.numbers import decimals, score_json
from chipgame.rules.position import successors
from chipgame.solver.checker import FORMAT, VERSION
from chipgame.solver.counting import Counting
from chipgame.solver.plans import Plan, lone
from chipgame.solver.randomized import Randomized
from chipgame.solver.solve import Solving
from chipgame.solver.sums import Sums, bins_of, split_for, sums_of

Json = dict[str, Any]
Node = TypeVar("Node")


def certificate(solving: Solving) -> Json:
    """The proof of Paul's bound, which is the value once the position is settled."""
    solution, work = solving.solution(), solving.work
    if solution.game == "randomized":
        if solution.value is None:
            raise Unavailable("A randomized certificate needs the exact value, and the bounds have not met.")
        nodes = _graph(sums_of(solving.bins), _loss_node, lambda sums: sums)
    else:
        plan = work.strategy() if isinstance(work, Counting) else lone(1, 0)
        nodes = _graph(plan, _plan_node, lambda plan: (plan.core, plan.q, plan.waste))
    score = score_json(solution.upper if solution.game == "ulam" else solution.lower)
    header = {"format": FORMAT, "version": VERSION, "game": solution.game}
    return header | {"bins": decimals(solving.bins), "score": score, "nodes": nodes}


def _graph(
    root: Node, describe: Callable[[Node], tuple[Json, list[Node]]], key: Callable[[Node], Hashable]
) -> list[Json]:
    queue, numbers, nodes = [root], {key(root): 0}, []
    for item in queue:
        node, following = describe(item)
        for after in following:
            if numbers.setdefault(key(after), len(queue)) == len(queue):
                queue.append(after)
        nodes.append(node | {"next": [numbers[key(after)] for after in following]} if following else node)
    return nodes


def _plan_node(plan: Plan) -> tuple[Json, list[Plan]]:
    node = {"bins": decimals(bins_of(plan.core)), "rounds": plan.q, "waste": str(plan.waste)}
    if not plan.step and not plan.landing:
        return node, []
    side, if_one, if_zero = plan.first_step()
    return node | {"split": decimals(split_for(plan.core, side))}, [if_zero, if_one]


def _loss_node(sums: Sums) -> tuple[Json, list[Sums]]:
    known = Randomized(bins_of(sums))
    node = {"bins": decimals(known.bins), "loss": str(known.lower)}
    if sums[0] == 1:
        return node, []
    return node | {"split": decimals(known.split)}, list(map(sums_of, successors(known.bins, known.split)))
