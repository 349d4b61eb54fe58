import { address, html } from "../shared/ui.js";
import { CHAPTERS } from "./outline.js";
import { TreePicture } from "./tree.js";

/** @param {CarolsLines} facts */
export const Contents = ({ nodes, bound }) => html`
  <div class="telling">
    <p>
      You follow a panel of experts, and one of them is almost always right. You do not know which. Play first, and
      then prove how few mistakes anybody can promise.
    </p>
    <ol class="chapters">
      ${CHAPTERS.map(({ title, pages }) => html`<li><a href=${pages[0].path}>${title}</a></li>`)}
    </ol>
    <p class="row">
      <a class="button" href=${address("/lesson/guide")}>Teacher's guide</a>
      <a class="button" href=${address("/lesson/worksheet")}>Worksheet</a>
    </p>
    <p class="faint small">
      The arrow keys or a clicker turn the page${document.fullscreenEnabled && ", and F fills the screen"}.
    </p>
  </div>
  <div class="stage cover"><${TreePicture} nodes=${nodes} depth=${bound} unfolded /></div>`;
