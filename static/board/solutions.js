import { ask } from "../shared/requests.js";
import { useEffect, useState } from "../shared/ui.js";

/** @type {Map<string, Solution>} */
const known = new Map();

/** What the solver has said of a position, if it has been asked. @param {Variant} game @param {string[]} bins */
export const solved = (game, bins) => known.get(`${game} ${bins}`);

/** Ask the solver in the background. Nothing waits for it: until it answers, the weight bound stands in.
 * @param {Variant} game @param {string[] | null} bins */
export function useSolution(game, bins) {
  const [, redraw] = useState({});
  useEffect(() => {
    if (!bins || solved(game, bins)) return;
    ask("/api/solve", { game, bins }).then(
      (solution) => redraw(known.set(`${game} ${bins}`, solution) && {}),
      () => {},
    );
  }, [game, `${bins}`]);
  return bins ? solved(game, bins) : undefined;
}
