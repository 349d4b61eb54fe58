import { address, html } from "../shared/ui.js";
import { CHAPTERS, COURSE, PAGES } from "./outline.js";
import { PromisesChart } from "./regret/binning.js";
import { TreePicture } from "./tree.js";

/** @import { Progress } from "./progress.js" */

/** @param {CarolsLines} facts */
const treeCover = ({ nodes, bound }) => html`
  <div class="stage cover"><${TreePicture} nodes=${nodes} depth=${bound} unfolded /></div>`;

/** @param {Squeeze} facts */
const chartCover = (facts) => html`<div class="stage"><div class="card"><${PromisesChart} ...${facts} /></div></div>`;

/** @type {Record<string, {about: string, links: Record<string, string>, picture: (facts: any) => Drawing}>} */
const FRONTS = {
  mistakes: {
    about: `You follow a panel of experts, and one of them is almost always right. You do not know which. Play first,
      and then prove how few mistakes anybody can promise.`,
    links: {
      "In ten minutes": "/lesson/short",
      "Lesson 2: regret": "/lesson/regret",
      "Teacher's guide": "/lesson/guide",
      Worksheet: "/lesson/worksheet",
    },
    picture: treeCover,
  },
  short: {
    about: `One of N experts makes at most k mistakes. One argument caps the mistakes of Binomial Weighting, or BW, and
      another forces as many from anybody. They meet exactly at N = 16 and k = 1, and to within one mistake for every
      large N. With 29 experts, as in the first game, a cleverer Carol saves that one.`,
    links: { "The whole lesson": "/lesson" },
    picture: treeCover,
  },
  regret: {
    about: `Now you may toss coins, and no expert need be good. How close can you stay to the best of them, when you
      learn only at the end which one that was?`,
    links: {
      "Lesson 1: mistakes": "/lesson",
      "Teacher's guide": "/lesson/regret/guide",
      Worksheet: "/lesson/regret/worksheet",
    },
    picture: chartCover,
  },
};

/** @param {{progress: Progress}} props */
function Bookmark({ progress: { done, forget } }) {
  const steps = PAGES.slice(1);
  const left = steps.filter(({ name }) => !done.includes(name));
  if (left.length === steps.length) return null;
  return html`
    <p class="row small" data-testid="bookmark">
      ${steps.length - left.length} of ${steps.length} done.
      ${left.length > 0 && html`<a href=${left[0].path}>Carry on</a>`}
      <button type="button" class="quiet" onClick=${() => forget(steps.map(({ name }) => name))}>Start afresh</button>
    </p>`;
}

/** @param {{cover: object, progress: Progress}} props */
export function Contents({ cover, progress }) {
  const { about, links, picture } = FRONTS[COURSE.name];
  const chapters = CHAPTERS.map(({ title, pages }) => {
    const finished = pages.every(({ name }) => progress.done.includes(name));
    const tick = html`<b class="good" role="img" aria-label="done"> ✓</b>`;
    return html`<li><a href=${pages[0].path}>${title}</a>${finished && tick}</li>`;
  });
  return html`
    <div class="telling">
      <p>${about}</p>
      <ol class="chapters">${chapters}</ol>
      <${Bookmark} progress=${progress} />
      <p class="row small">
        ${Object.entries(links).map(([label, path]) => html`<a class="button" href=${address(path)}>${label}</a>`)}
      </p>
      <p class="faint small">
        A clicker or → plays each step, then turns the page${document.fullscreenEnabled && ". F fills the screen"}.
      </p>
    </div>
    ${picture(cover)}`;
}
