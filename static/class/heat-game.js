import { usePlayback } from "../board/playback.js";
import { Result } from "../board/result.js";
import { useSavedGame } from "../board/saved-game.js";
import { Table } from "../board/table.js";
import { Transport } from "../board/transport.js";
import { html, Problem } from "../shared/ui.js";

/** @param {import("../board/saved-game.js").Connection & {game: SavedGame, watching?: boolean, children?: Drawing}} props */
function Loaded({ game, act, busy, problem, watching, children }) {
  const playback = usePlayback(game);
  const seats = watching ? [] : game.seats;
  return html`<${Table} game=${game} playback=${playback} seats=${seats} busy=${busy} problem=${problem} without=${["hints", "history"]}
    viewer=${game.taken[0]} onMove=${(/** @type {Move} */ move) => act("game:move", { move })}>
    ${watching && html`<${Transport} playback=${playback} />`}
    ${!watching && !playback.head.turn && html`<${Result} game=${game} head=${playback.head} seat=${seats[0]}>${children}<//>`}
  <//>`;
}

/** One student's game, on their phone or on the wall. `children` go with the result.
 * @param {{id: string, watching?: boolean, children?: Drawing}} props */
export function HeatGame({ id, ...rest }) {
  const connection = useSavedGame(id);
  return connection.game
    ? html`<${Loaded} ...${connection} ...${rest} />`
    : html`<${Problem} text=${connection.problem} />`;
}
