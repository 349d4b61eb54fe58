// A game that is not saved, for lessons and puzzles. The server replays its moves, and adds any bot's replies.
import { useStateFor } from "../shared/hooks.js";
import { useAnswer } from "../shared/requests.js";

/** @param {{game: Variant, bins: (string | number)[], paul?: string, carol?: string}} settings */
export function usePractice(settings) {
  const [moves, setMoves] = useStateFor(JSON.stringify(settings), /** @type {Move[]} */ ([]));
  const { answer, latest, problem } = useAnswer("/api/replay", { settings, moves });
  /** @type {(GameView & {moves: Move[]}) | undefined} */
  const game = latest;
  return {
    game,
    problem,
    busy: !answer && !problem,
    /** @param {Move} move */
    onMove: (move) => setMoves([...(game?.moves ?? []), move]),
    /** Go back to just before this ply. @param {number} ply */
    rewind: (ply) => setMoves(game?.moves.slice(0, ply) ?? []),
  };
}
