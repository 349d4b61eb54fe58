// A game that only this page keeps. Each request carries all its moves.
import { ask, useAction } from "../shared/requests.js";
import { useRef, useState } from "../shared/ui.js";

/** @param {object} settings as the server reads them @param {Unsaved} opening */
export function useUnsavedGame(settings, opening) {
  const [view, setView] = useState(opening);
  const tried = useRef(/** @type {Move | undefined} */ (undefined));
  /** With no move, the bots play on. @param {Move} [move] */
  async function send(move) {
    tried.current = move;
    const line = { settings, moves: move ? [...view.moves, move] : view.moves, known: view.moves.length };
    /** @type {Onward} */
    const { moves, steps, standings } = await ask("/api/embed", line);
    setView({ ...view, standings, moves: [...view.moves, ...moves], steps: [...view.steps, ...steps] });
  }
  const { run, busy, problem } = useAction(send);
  return { view, busy, problem, play: run, retry: () => run(tried.current) };
}
