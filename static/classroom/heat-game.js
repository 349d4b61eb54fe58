import { usePlayback } from "../board/playback.js";
import { Result } from "../board/result.js";
import { useSavedGame } from "../board/saved-game.js";
import { Table } from "../board/table.js";
import { useTable } from "../board/table-state.js";
import { Transport } from "../board/transport.js";
import { html, Problem } from "../shared/ui.js";

/** @typedef {{watching?: boolean, children?: Drawing}} Showing */

/** @param {import("../board/saved-game.js").Connection & Showing & {game: SavedGame}} props */
function Loaded({ game, act, busy, problem, watching, children }) {
  const playback = usePlayback(game);
  const seats = watching ? [] : game.seats;
  const finished = !watching && !playback.head.turn;
  /** @param {Move} move */
  const play = (move) => act("game:move", { move });
  const table = useTable(
    game,
    playback,
    { seats, busy, problem, onMove: play },
    { viewer: game.taken[0], without: ["hints", "marks", "history"] },
  );
  return html`
    <${Table} table=${table}>
      ${watching && html`<${Transport} playback=${playback} />`}
      ${finished && html`<${Result} game=${game} head=${playback.head} seat=${seats[0]}>${children}<//>`}
    <//>`;
}

/** One student's game, on their phone or on the wall. `children` go with the result.
 * @param {Showing & {id: string}} props */
export function HeatGame({ id, ...showing }) {
  const connection = useSavedGame(id);
  if (!connection.game) return html`<${Problem} text=${connection.problem} onRetry=${connection.join} />`;
  return html`<${Loaded} ...${connection} ...${showing} />`;
}
