// The whole playing surface: scoreboard, board, controls and balance. Every page that plays a game uses it.
import { classes, html } from "../shared/ui.js";
import { Controls } from "./controls.js";
import { Scoreboard } from "./scoreboard.js";
import { Surface } from "./surface.js";
import { Weighing } from "./weights.js";

/** `prompt` replaces the usual line above the board. `tools` go beside the score, and `children` under the controls.
 * @param {{table: import("./table-state.js").TableState, prompt?: string | null, tools?: Drawing, aside?: Drawing,
 *   children?: Drawing}} props */
export function Table({ table, prompt, tools, aside, children }) {
  const weighed = table.shows("weights");
  return html`
    <div class=${classes("table", table.exact && "exact", !weighed && !aside && "bare")}>
      <${Scoreboard} table=${table}>${tools}<//>
      <${Surface} table=${table} prompt=${prompt} />
      <${Controls} table=${table}>${children}<//>
      <div class="aside">
        ${weighed && html`<${Weighing} table=${table} />`}
        ${aside}
      </div>
    </div>`;
}
