// Which step is showing, and every way to move to another without leaving the page.
import { useKeys } from "../shared/hooks.js";
import { useQuery } from "../shared/query.js";
import { ask, useAnswer } from "../shared/requests.js";
import { given, html, mount, Problem, useEffect, useLayoutEffect, useRef, useState } from "../shared/ui.js";
import { Coin } from "./coin.js";
import { Contents } from "./contents.js";
import { Continuous } from "./continuous.js";
import { Enhanced, Parity, Solver } from "./crack.js";
import { Futures, Sharing } from "./futures.js";
import { LowerProof, Pennies, Tree } from "./lower.js";
import { Meet, Rivals } from "./meet.js";
import { Packing, Ulam } from "./mirror.js";
import { Bins, Halving, Heads } from "./opening.js";
import { PAGES, pageAt } from "./outline.js";
import { Presenter } from "./presenter.js";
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

/** Each step's numbers, once they have come. @type {Record<string, object | undefined>} */
const known = given.facts;

/** The contents page shows the tree. @param {number} at */
const sourceOf = (at) => PAGES[at].name || "tree";

/** Fetch a page's numbers early, so that it opens at once. If this fails, that page asks again. @param {number} at */
async function prefetch(at) {
  if (!PAGES[at]) return;
  const source = sourceOf(at);
  known[source] ??= await ask(`/api/lesson/${source}`).catch(() => known[source]);
}

/** @param {{at: number}} props */
function Step({ at }) {
  const source = sourceOf(at);
  const { answer, problem, retry } = useAnswer(known[source] ? null : `/api/lesson/${source}`);
  known[source] ??= answer;
  useEffect(() => void prefetch(at + 1), []);
  if (known[source]) return html`<${DRAWN_BY[PAGES[at].name]} ...${known[source]} />`;
  if (problem) return html`<div class="stage"><${Problem} text=${problem} onRetry=${retry} /></div>`;
  return html`<p class="faint">Working it out…</p>`;
}

/** The page that the address names, and a way to go to another. @returns {[number, (to: number) => void]} */
function usePage() {
  const [, redraw] = useState({});
  // This draws the lesson again after Back and Forward.
  useQuery();
  /** @param {number} to */
  const go = (to) => {
    if (!PAGES[to] || to === pageAt(location.pathname)) return;
    // The reader's work on each step rides along, so turning back finds it.
    history.pushState(history.state, "", PAGES[to].path);
    scrollTo(0, 0);
    redraw({});
  };
  return [pageAt(location.pathname), go];
}

/** A ref for the heading, which takes the focus when the page turns. @param {number} at */
function useHeading(at) {
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  const shown = useRef(at);
  useLayoutEffect(() => {
    document.title = `${at ? PAGES[at].title : "Lesson"} · chipgame`;
    if (at !== shown.current) heading.current?.focus({ preventScroll: true });
    shown.current = at;
  }, [at]);
  return heading;
}

function Lesson() {
  const [at, go] = usePage();
  const heading = useHeading(at);
  const { name, title, chapter } = PAGES[at];
  const [back, on] = [-1, 1].map((by) => () => go(pageAt(location.pathname) + by));
  useKeys({ ArrowLeft: back, PageUp: back, ArrowRight: on, PageDown: on });
  /** @param {MouseEvent} event */
  const followLink = (event) => {
    const to = pageAt(/** @type {Element} */ (event.target).closest("a")?.pathname ?? "");
    if (to < 0 || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(to);
  };
  return html`
    <div class="lesson" onClick=${followLink}>
      <article class="slide" data-step=${name} key=${at}>
        <header>
          <p class="eyebrow">${chapter}</p>
          <h1 ref=${heading} tabindex="-1">${title}</h1>
        </header>
        <${Step} at=${at} />
      </article>
      <${Presenter} at=${at} />
    </div>`;
}

mount(Lesson);
