import { Field, Segments } from "../shared/forms.js";
import { useStateFor } from "../shared/hooks.js";
import { between, counted, num, short } from "../shared/numbers.js";
import { ask, useAnswer } from "../shared/requests.js";
import { address, given, html, mount, Problem, submitting, typed, useEffect, useState } from "../shared/ui.js";
import { BOUNDS, chartFile, chartTitle, Figure, Mark, MarkLegend } from "./bounds-chart.js";
import { download, inBatches, Part, useChoices, useTyping } from "./parts.js";

const DEFAULTS = { x: "chips", from: "2", to: "4096", lies: "3", chips: "1000", y: "mistakes", at: "" };
/** @type {[string, Partial<typeof DEFAULTS>][]} */
const VIEWS = [
  ["Where parity helps", { x: "chips", from: "2", to: "2048", lies: "1", at: "29" }],
  ["Every N to 160", { x: "chips", from: "1", to: "160", lies: "2", at: "19" }],
  ["Where both fall short", { x: "chips", from: "1", to: "40", lies: "3", at: "4" }],
  ["All the way to 2¹⁰⁰", { x: "chips", from: "2", to: "2^100", lies: "2" }],
  ["As k grows", { x: "lies", chips: "1000" }],
];
const MOST_CHIPS = 2n ** 100n;
const LISTED = 12;
// The second look at the hard points stops after this many calls. A button asks for more.
const PATIENCE = 20;

/** @param {BoundsPoint} point */
const unsettled = ({ lower, upper }) => lower < upper;
/** @param {BoundsPoint} point */
const startOf = ({ chips, lies }) => ({ chips, lies });
/** @param {BoundsPoint} point @param {object} [seating] */
const gameAt = (point, seating = { seat: "carol" }) =>
  address("/play", { game: "prediction", ...startOf(point), ...seating });

/** The points, with the exact values filling in: a glance at each, and then a longer look at the hard ones.
 * @param {BoundsChart} chart */
function useExact(chart) {
  const [points, setPoints] = useStateFor(chart, chart.points);
  const [pressed, setPressed] = useStateFor(chart, false);
  const [status, setStatus] = useState({ searching: true, problem: "" });
  useEffect(() => {
    const stop = new AbortController();
    const known = [...points];
    const search = async () => {
      for (const effort of pressed ? [2] : [0, 1]) {
        const open = known.flatMap((point, index) => (unsettled(point) ? [index] : []));
        const items = open.map((index) => startOf(known[index]));
        let calls = 0;
        for await (const results of inBatches("/api/lab/exact", items, { effort }, stop.signal)) {
          for (const [order, index] of open.splice(0, results.length).entries()) {
            const { lower, upper } = results[order];
            if (upper - lower < known[index].upper - known[index].lower) known[index] = results[order];
          }
          setPoints([...known]);
          if (effort === 1 && ++calls === PATIENCE) break;
        }
        if (stop.signal.aborted) return;
      }
    };
    setStatus({ searching: true, problem: "" });
    search()
      .then(
        () => "",
        (error) => error.message,
      )
      .then((problem) => stop.signal.aborted || setStatus({ searching: false, problem }));
    return () => stop.abort();
  }, [chart, pressed]);
  return { points, ...status, searchLonger: pressed ? undefined : () => setPressed(true) };
}

/** @param {{point: BoundsPoint, onZoom?: () => void}} props */
function Readout({ point, onZoom }) {
  return html`<section class="card stack readout" aria-label="The chosen point">
    <h2 class="exact">N = ${num(point.chips)}, k = ${point.lies}</h2>
    <dl>
      <div class="value"><dt>Exact value<span>${unsettled(point) ? "not settled: in this range" : "when both play their best"}</span></dt>
        <dd data-testid="exact">${between(point)}</dd></div>
      ${BOUNDS.map(
        ({ key, name, about }) =>
          html`<div><dt>${name}<span>${about}</span></dt><dd>${short(key === "wm" ? point.wm.toFixed(2) : point[key])}</dd></div>`,
      )}
    </dl>
    <div class="row">
      <a class="button primary" href=${gameAt(point)}>Play as Carol</a>
      <a class="button" href=${gameAt(point, { seat: "paul", bot: "bw" })}>Play as Paul</a>
      <a class="button" href=${address("/lab/arena", startOf(point))}>Arena</a>
      ${onZoom && html`<button type="button" onClick=${onZoom}>Zoom to every N</button>`}
    </div>
  </section>`;
}

/** @param {{chart: BoundsChart, choices: typeof DEFAULTS, choose: (changes: Partial<typeof DEFAULTS>) => void}} props */
function Explorer({ chart: papers, choices, choose }) {
  const { points, searching, problem, searchLonger } = useExact(papers);
  const [failure, setFailure] = useState("");
  const chart = { ...papers, points };
  const [letter, places] =
    chart.scale === "lies" ? ["k", points.map(({ lies }) => `${lies}`)] : ["N", points.map(({ chips }) => chips)];
  const linked = places.includes(choices.at) ? places.indexOf(choices.at) : points.length >> 1;
  // The pointer passes over too many points to write each into the address.
  const [at, setAt] = useStateFor(`${places} ${linked}`, linked);
  /** @param {number} index */
  const select = (index) => {
    setAt(index);
    choose({ at: places[index] });
  };
  const [point, gaps, open] = [points[at], choices.y === "gaps", points.filter(unsettled).length];
  const zoom = () => {
    const [middle, reach] = [BigInt(point.chips), 20n];
    const [from, to] = [middle - reach, middle + reach];
    choose({ from: `${from < 1n ? 1n : from}`, to: `${to > MOST_CHIPS ? MOST_CHIPS : to}`, at: point.chips });
  };
  const hovers = matchMedia("(hover: hover)").matches;
  /** A finger cannot hover, so its first tap chooses a point, and a second near it plays it. @param {number} index */
  const pick = (index) => {
    if (hovers) location.assign(gameAt(points[index]));
    else if (Math.abs(index - at) <= points.length / 40) location.assign(gameAt(point));
    else select(index);
  };
  /** @param {"improved" | "inexact"} mark @param {string} words */
  const finds = (mark, words) => {
    const found = points.flatMap((each, index) => (each[mark] ? [index] : []));
    return html`<div class="row finds"><span><${Mark} mark=${mark} />${words}: ${found.length ? `${letter} =` : "none found"}</span>
      ${found.slice(0, LISTED).map((index) => html`<button type="button" class="quiet" aria-pressed=${index === at} onClick=${() => select(index)}>${short(places[index])}</button>`)}
      ${found.length > LISTED && html`<span class="faint">and ${found.length - LISTED} more</span>`}
    </div>`;
  };
  const saveCsv = () =>
    ask("/api/lab/csv", { items: points }).then(
      ({ csv }) => download("chipgame-bounds.csv", "text/csv", csv),
      (error) => setFailure(error.message),
    );
  const saveSvg = async () => download("chipgame-bounds.svg", "image/svg+xml", await chartFile(chart, gaps));
  return html`<div class="beside">
    <section class="card stack">
      <div class="row spread">
        <h2>${chartTitle(chart, gaps)}</h2>
        <label class="row small"><input type="checkbox" checked=${gaps} onChange=${() => choose({ y: gaps ? "mistakes" : "gaps" })} />Show the gaps to BW</label>
      </div>
      <div>
        <${Figure} chart=${chart} gaps=${gaps} at=${at} height=${21} onPick=${pick}
          onPoint=${hovers ? setAt : undefined} />
        <${MarkLegend} />
      </div>
      <label class="field"><span>${hovers ? "Choose a point. Enter, or a click on the chart, plays it." : "Choose a point here or on the chart. Tap it again to play it."}</span>
        <input type="range" min="0" max=${points.length - 1} value=${at}
          aria-valuetext="${letter} = ${places[at]}: exact value ${between(point)}, BW ${point.bw}, EBW ${point.ebw}"
          onInput=${(/** @type {Event} */ event) => setAt(Number(typed(event)))}
          onChange=${(/** @type {Event} */ event) => select(Number(typed(event)))}
          onKeyDown=${(/** @type {KeyboardEvent} */ event) => event.key === "Enter" && location.assign(gameAt(point))} />
      </label>
      <div>${finds("improved", "EBW improves on BW")}${finds("inexact", "Neither is exact")}</div>
    </section>
    <div class="stack">
      <${Readout} point=${point} onZoom=${chart.every ? undefined : zoom} />
      <p class="faint small" role="status">
        ${searching ? "The solver is finding the exact values…" : open ? `The solver left ${counted(open, "point")} of ${points.length} unsettled.` : "Every exact value is proved."}
        ${!chart.every && ` The chart has a sample of N, and each N where BW's bound rises. A range of up to ${given.everyN} shows every N.`}
      </p>
      <${Problem} text=${problem || failure} />
      <div class="row">
        ${!searching && open > 0 && searchLonger && html`<button type="button" onClick=${searchLonger}>Search longer</button>`}
        <button type="button" onClick=${saveSvg}>Download SVG</button>
        <button type="button" onClick=${saveCsv}>Download CSV</button>
      </div>
    </div>
  </div>`;
}

mount(() => {
  const [choices, choose] = useChoices(DEFAULTS);
  const { x, from, to, lies, chips } = choices;
  const asked = { x, from, to, lies, chips };
  const [form, field] = useTyping(asked);
  const { latest, problem } = useAnswer("/api/lab/bounds", asked);
  return html`<${Part} name="bounds">
    <p class="faint">One of N experts makes at most k mistakes. How many must Carol make? The lines are what the papers prove, and the dots are the truth.</p>
    <form class="choices" onSubmit=${submitting(() => choose(form))}>
      <${Segments} label="Along the bottom" value=${x} options=${[["chips", "Chips, N"], ["lies", "Mistakes, k"]]}
        onChange=${(/** @type {string} */ along) => choose({ ...form, x: along, at: "" })} />
      ${
        x === "lies"
          ? html`<${Field} label="Chips, N" required ...${field("chips")} />`
          : html`<${Field} label="N from" required ...${field("from")} />
        <${Field} label="N to" required placeholder="1e6 or 2^100" ...${field("to")} />
        <${Field} label="Mistakes allowed, k" required inputmode="numeric" ...${field("lies")} />`
      }
      <button class="primary">Draw</button>
    </form>
    <div class="row finds" role="group" aria-label="Views to try"><span class="faint">Try:</span>
      ${VIEWS.map(([name, view]) => html`<button type="button" class="quiet" onClick=${() => choose(view)}>${name}</button>`)}
    </div>
    <${Problem} text=${problem} />
    ${latest ? html`<${Explorer} chart=${latest} choices=${choices} choose=${choose} />` : !problem && html`<p role="status">Working out the bounds…</p>`}
  <//>`;
});
