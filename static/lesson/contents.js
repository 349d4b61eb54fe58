import { address, given, html } from "../shared/ui.js";
import { TreePicture } from "./tree.js";

/** @param {import("./facts.js").Lines} facts */
export function Contents({ nodes, bound }) {
  /** @type {{title: string, steps: {name: string}[]}[]} */
  const chapters = given.chapters;
  return html`
    <div class="telling">
      <p>You follow a panel of experts, and one of them is almost always right. You do not know which. Play first, and then prove that nobody could play better.</p>
      <ol class="chapters">
        ${chapters.map(({ title, steps }) => html`<li><a href=${address(`/lesson/${steps[0].name}`)}>${title}</a></li>`)}
      </ol>
      <p class="row">
        <a class="button" href=${address("/lesson/guide")}>Teacher's guide</a>
        <a class="button" href=${address("/lesson/worksheet")}>Worksheet</a>
      </p>
      <p class="faint small">The arrow keys or a clicker turn the page, and F fills the screen.</p>
    </div>
    <div class="stage cover"><${TreePicture} nodes=${nodes} depth=${bound} unfolded /></div>`;
}
