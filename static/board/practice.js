// A game that is not saved, for lessons. The server replays its moves, and adds any bot's replies.
import { useStateFor } from "../shared/hooks.js";
import { useAnswer } from "../shared/requests.js";

/** @param {{game: Variant, bins: (string | number)[], paul?: string, carol?: string}} settings
 * @param {Move[]} [firstMoves] */
export function usePractice(settings, firstMoves = []) {
  const key = JSON.stringify(settings);
  const [moves, setMoves] = useStateFor(key, firstMoves);
  const { answer, problem, retry } = useAnswer("/api/replay", { settings, moves });
  // The last game that came for these settings stays, however many requests fail.
  const [kept] = useStateFor(key, /** @type {{view?: Practice}} */ ({}));
  kept.view = answer ?? kept.view;
  const played = kept.view?.moves ?? [];
  /** @param {Move[]} next */
  const go = (next) => (JSON.stringify(next) === JSON.stringify(moves) ? retry() : setMoves(next));
  return {
    game: kept.view,
    problem,
    onRetry: retry,
    busy: !answer && !problem,
    /** @param {Move} move */
    onMove: (move) => go([...played, move]),
    /** Go back to just before this ply. @param {number} ply */
    rewind: (ply) => go(played.slice(0, ply)),
  };
}
