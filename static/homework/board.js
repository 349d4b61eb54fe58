// The board with no help on it. None of the parts that are left asks the solver anything.
import { usePlayback } from "../board/playback.js";
import { Table } from "../board/table.js";
import { useTable } from "../board/table-state.js";
import { Transport } from "../board/transport.js";
import { html, useInView } from "../shared/ui.js";

/** @type {import("../board/table-state.js").Part[]} */
const HELP = ["weights", "marks", "outcomes", "history", "par", "hints", "reasons", "briefing"];

/** @param {{view: GameView, par: number | null, player: import("../board/table-state.js").Player, prompt?: string,
 *   tools?: Drawing, children?: Drawing}} props */
export function UnaidedBoard({ view, par, player, ...rest }) {
  const table = useTable(view, usePlayback(view), player, { without: HELP, goal: { label: "Par", value: par } });
  return html`<${Table} table=${table} ...${rest} />`;
}

/** A game to step through, with its weights. @param {{view: GameView, seat: Seat}} props */
export function Replay({ view, seat }) {
  const playback = usePlayback(view, { from: "start", playing: false });
  const table = useTable(view, playback, {}, { viewer: seat, without: ["history", "reasons"] });
  return html`
    <div class="replay" ref=${useInView(seat)}>
      <${Table} table=${table}><${Transport} playback=${playback} /><//>
    </div>`;
}
