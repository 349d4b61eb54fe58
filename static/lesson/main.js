// The presenter: which step is showing, and every way to move to another without leaving the page.
import { useKeys } from "../shared/hooks.js";
import { ask } from "../shared/requests.js";
import { address, given, html, mount, Problem, useEffect, useLayoutEffect, useRef, useState } from "../shared/ui.js";
import { Coin, Continuous } from "./coin.js";
import { Contents } from "./contents.js";
import { Enhanced, Parity, Solver } from "./crack.js";
import { Futures, Sharing } from "./futures.js";
import { LowerProof, Pennies, Tree } from "./lower.js";
import { Meet, Rivals } from "./meet.js";
import { Packing, Ulam } from "./mirror.js";
import { Bins, Halving, Heads } from "./opening.js";
import { Sandbox } from "./sandbox.js";
import { Upper, UpperProof } from "./upper.js";

/** @type {Record<string, (props: any) => Drawing>} */
const DRAWN_BY = {
  "": Contents,
  halving: Halving,
  bins: Bins,
  heads: Heads,
  futures: Futures,
  sharing: Sharing,
  upper: Upper,
  "upper-proof": UpperProof,
  pennies: Pennies,
  tree: Tree,
  "lower-proof": LowerProof,
  meet: Meet,
  rivals: Rivals,
  parity: Parity,
  enhanced: Enhanced,
  solver: Solver,
  ulam: Ulam,
  packing: Packing,
  coin: Coin,
  continuous: Continuous,
  sandbox: Sandbox,
};

/** @type {{title: string, steps: {name: string, title: string}[]}[]} */
const CHAPTERS = given.chapters;
const STEPS = [
  { name: "", title: "How few mistakes can you promise?", chapter: "A lesson you play", path: address("/lesson") },
  ...CHAPTERS.flatMap(({ title, steps }, index) =>
    steps.map((step) => ({ ...step, chapter: `${index + 1} · ${title}`, path: address(`/lesson/${step.name}`) })),
  ),
];

const stepAt = (/** @type {string} */ pathname) => STEPS.findIndex(({ path }) => path === pathname);

/** @type {Map<string, object>} */
const known = new Map();

/** A step's numbers. The next step's are fetched too, so that it opens at once. @param {number} at */
function useFacts(at) {
  const [failure, setFailure] = useState({ at: -1, message: "" });
  const [, redraw] = useState({});
  // The contents page shows the tree.
  const source = (/** @type {number} */ index) => STEPS[index].name || "tree";
  useEffect(() => {
    for (const index of [at, at + 1]) {
      if (index === STEPS.length || known.has(source(index))) continue;
      ask(`/api/lesson/${source(index)}`).then(
        (facts) => redraw(known.set(source(index), facts) && {}),
        ({ message }) => index === at && setFailure({ at, message }),
      );
    }
  }, [at]);
  return { facts: known.get(source(at)), problem: failure.at === at && failure.message };
}

const toggleFullScreen = () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();

/** @param {{at: number}} props */
function Controls({ at }) {
  const [before, after] = [STEPS[at - 1], STEPS[at + 1]];
  return html`<nav class="presenter" aria-label="Lesson">
    ${before ? html`<a class="button" href=${before.path} rel="prev" aria-label="Previous step">←</a>` : html`<span></span>`}
    <ol class="beads">
      ${CHAPTERS.map(
        ({ steps }) =>
          html`<li>${steps.map(({ name, title }) => {
            const index = STEPS.findIndex((step) => step.name === name);
            return html`<a href=${STEPS[index].path} title=${title} aria-label=${title} class=${index < at ? "done" : ""} aria-current=${index === at ? "step" : undefined}></a>`;
          })}</li>`,
      )}
    </ol>
    <a class="button quiet" href=${STEPS[0].path}>${at ? `${at} of ${STEPS.length - 1}` : "Contents"}</a>
    ${document.fullscreenEnabled && html`<button type="button" class="quiet full" aria-keyshortcuts="f" onClick=${toggleFullScreen}>Full screen</button>`}
    ${after ? html`<a class="button primary" href=${after.path} rel="next">${at ? "Next" : "Begin"} →</a>` : html`<a class="button primary" href=${address("/puzzles")}>Puzzles →</a>`}
  </nav>`;
}

/** @param {{visit: number}} place */
const moved = ({ visit }) => ({ at: stepAt(location.pathname), visit: visit + 1 });

function Lesson() {
  const [{ at, visit }, setPlace] = useState({ at: stepAt(location.pathname), visit: 0 });
  const { facts, problem } = useFacts(at);
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  const { name, title, chapter } = STEPS[at];

  /** @param {number} index */
  const go = (index) => {
    if (!STEPS[index] || index === stepAt(location.pathname)) return;
    history.pushState(null, "", STEPS[index].path);
    scrollTo(0, 0);
    setPlace(moved);
  };
  /** @param {MouseEvent} event */
  const follow = (event) => {
    const index = stepAt(/** @type {Element} */ (event.target).closest("a")?.pathname ?? "");
    if (index < 0 || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(index);
  };
  const [back, on] = [-1, 1].map((by) => () => go(stepAt(location.pathname) + by));
  useKeys({ ArrowLeft: back, PageUp: back, ArrowRight: on, PageDown: on, f: toggleFullScreen });
  useEffect(() => {
    // A jump to #page also pops, and must not restart the step.
    const popped = () => setPlace((place) => (place.at === stepAt(location.pathname) ? place : moved(place)));
    addEventListener("popstate", popped);
    return () => removeEventListener("popstate", popped);
  }, []);
  useLayoutEffect(() => {
    document.title = `${name ? title : "Lesson"} · chipgame`;
    if (visit) heading.current?.focus({ preventScroll: true });
  }, [visit]);

  return html`<div class="lesson" onClick=${follow}>
    <article class="slide" data-step=${name} key=${visit}>
      <header><p class="eyebrow">${chapter}</p><h1 ref=${heading} tabindex="-1">${title}</h1></header>
      ${facts ? html`<${DRAWN_BY[name]} ...${facts} />` : problem ? html`<${Problem} text=${problem} />` : html`<p class="faint">Working it out…</p>`}
    </article>
    <${Controls} at=${at} />
  </div>`;
}

mount(Lesson);
