// The whole playing surface: scoreboard, board, controls and balance. Every page that plays a game uses it.
import { classes, html, Problem } from "../shared/ui.js";
import { Controls } from "./controls.js";
import { Scoreboard } from "./scoreboard.js";
import { Surface } from "./surface.js";
import { useTable } from "./table-state.js";
import { Weighing } from "./weights.js";

/** @typedef {object} Slots
 * @property {string} [problem]
 * @property {() => void} [onRetry]
 * @property {number} [round] the round's number, where `game` holds only its end
 * @property {string | null} [prompt] in place of the usual line above the board
 * @property {Drawing} [tools] buttons beside the scoreboard
 * @property {(view: {beat: Beat, choice?: import("./draft.js").Choice, scale: Scale}) => Drawing} [aside]
 * @property {Drawing} [children] shown under the board */

/** @param {import("./table-state.js").TableOptions & Slots} props */
export function Table({ problem, onRetry, round, prompt, tools, aside, children, ...options }) {
  const table = useTable(options);
  const { beat } = table.playback;
  const weighed = table.shows("weights");
  return html`
    <div class=${classes("table", table.exact && "exact", !weighed && !aside && "bare")}>
      <${Scoreboard} table=${table} round=${round}>${tools}<//>
      <${Surface} table=${table} prompt=${prompt} />
      <${Controls} table=${table} problem=${html`<${Problem} text=${problem} onRetry=${onRetry} />`}>${children}<//>
      <div class="aside">
        ${weighed && html`<${Weighing} table=${table} />`}
        ${aside?.({ beat, choice: table.choice, scale: table.scaleOf(beat.position) })}
      </div>
    </div>`;
}
