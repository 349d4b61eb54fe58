// Chapter 9: experts that pour like a liquid say how much a coin flip gains.
import { useStateFor } from "../shared/hooks.js";
import { approximate, counted, num, short } from "../shared/numbers.js";
import { classes, html, useEffect } from "../shared/ui.js";
import { Point, Slider } from "./slide.js";
import { StartForm, useStart } from "./start-form.js";

// In milliseconds: the longest that one halving shows, and the longest that a whole run takes.
const HALVING = 700;
const RUN = 8000;
const MOST_TERMS = 4;

/** A mass, which may be a fraction of any size. @param {string} mass */
const amount = (mass) => (approximate(mass) >= 1000 ? short(BigInt(Math.round(approximate(mass)))) : short(mass));

/** One bin's glass. Before any halving it only holds what it `was`. Heights are shares of the glass.
 * @param {{was: number, came: number, poured: boolean}} props */
function Glass({ was, came, poured }) {
  /** @param {string} look @param {number} share */
  const layer = (look, share) => html`<i class=${look} style="height:${100 * share}%"></i>`;
  if (!poured) return html`<div class="glass">${layer("stayed lane-0", was)}</div>`;
  return html`
    <div class="glass">${layer("was", was)}${layer("came lane-1", came)}${layer("stayed lane-0", was / 2)}</div>`;
}

/** The bins after `n` halvings. Half of each stayed, and half has just come from the bin before.
 * @param {{masses: string[][], n: number}} props */
function Vats({ masses, n }) {
  const before = masses[Math.max(n - 1, 0)].map(approximate);
  const shares = [...before, 0].map((mass) => mass / Math.max(...before));
  const vats = shares.map((share, bin) => {
    const out = bin === before.length;
    return html`
      <div class=${classes("vat", out && "out")}>
        <b class="figure">${out ? "Out" : html`B<sub>${bin}</sub>`}</b>
        <${Glass} key=${n} was=${share} came=${(shares[bin - 1] ?? 0) / 2} poured=${n > 0} />
        <span class="figure">${!out && amount(masses[n][bin])}</span>
      </div>`;
  });
  return html`
    <div class="rim">
      <div class=${classes("baize vats", before.length > 7 && "many")} role="img"
        aria-label="The mass in each bin: ${masses[n].map(amount).join(", ")}">${vats}</div>
    </div>`;
}

/** How many halvings are shown, and whether more follow by themselves. @param {Pouring | undefined} pouring */
function useHalvings(pouring) {
  const [{ n, running }, set] = useStateFor(pouring, { n: 0, running: false });
  const last = pouring ? pouring.masses.length - 1 : 0;
  useEffect(() => {
    if (!running) return;
    const timer = setTimeout(() => set({ n: n + 1, running: n + 1 < last }), Math.min(HALVING, RUN / last));
    return () => clearTimeout(timer);
  }, [running, n]);
  return {
    n,
    running,
    last,
    done: n === last,
    show: (/** @type {number} */ count) => set({ n: count, running: false }),
    toggle: () => set({ n, running: !running }),
  };
}

/** @param {Pouring} pouring @param {number} n */
function account({ masses, totals, terms, base }, n) {
  if (n < masses.length - 1) {
    return `After ${counted(n, "halving")} the mass is ${amount(totals[n])}, and Carol has lost ${n / 2}.`;
  }
  const products = terms.map(([mass, lives]) => `${short(mass)}·${short(lives)}`);
  const working = terms.length <= MOST_TERMS && `${products.join(" + ")} − ½ ≈ `;
  return html`BaseLoss ≈ ${working}${num(base)}`;
}

/** @param {{pouring: Pouring, halvings: ReturnType<typeof useHalvings>}} props */
const Pour = ({ pouring, halvings: { n, running, last, done, show, toggle } }) => html`
  <${Vats} masses=${pouring.masses} n=${n} />
  <p class="faint small">
    s is the mass in the bins, s⁺ is that mass one bin on, and BaseLoss(s) = Σ s<sub>i</sub>·(k − i + ½) − ½. The blue
    part of a column has just poured in.
  </p>
  <div class="row">
    <button type="button" class="primary" data-repeats=${done ? undefined : ""} disabled=${last === 0}
      onClick=${() => show(done ? 0 : n + 1)}>${done ? "Start again" : "Halve"}</button>
    <button type="button" disabled=${done} onClick=${toggle}>${running ? "Pause" : "Run"}</button>
    <${Slider} label="n = ${n}" value=${n} max=${last} onChange=${show} />
  </div>
  <p class="symbols" aria-live=${running ? "off" : "polite"}>${account(pouring, n)}</p>`;

/** @param {Pouring} pouring */
const binningPoint = ({ masses, loss, bound }) => html`
  <b>Binning loses at most L = ${masses.length - 1}/2 + BaseLoss ≈ ${num(loss)},</b> where BW's bound is ${bound}. One
  more h would leave less than a chip.`;

/** @param {LessonStart} facts */
export function Continuous({ bins }) {
  const start = useStart("/api/lesson/continuous", bins, { anyPosition: true });
  /** @type {Pouring | undefined} */
  const pouring = start.latest;
  const halvings = useHalvings(pouring);
  const done = Boolean(pouring) && halvings.done && !start.problem;
  const demo = () => (halvings.running ? halvings.show(halvings.last) : halvings.toggle());
  return html`
    <div class="telling">
      <p>
        The <b>Binning</b> algorithm lets Paul cut chips, like a liquid. He halves every bin, so each of n rounds costs
        Carol ½, and half of each bin pours on. <b>BaseLoss</b> covers the rest: a whole mistake for each life that the
        last mass has to spare, and a little more.
      </p>
      <p class="symbols">h(s) = (s + s⁺)/2<br />L = n/2 + BaseLoss(hⁿ(s))</p>
      <p class="task">Halve the bins for as long as one whole chip's worth is left.</p>
    </div>
    <div class="stage pouring">
      <${StartForm} start=${start} action="Fill the bins" />
      ${pouring && html`<${Pour} pouring=${pouring} halvings=${halvings} />`}
    </div>
    <${Point} text=${pouring && done && binningPoint(pouring)} done=${done}
      demo=${start.problem ? undefined : demo} />`;
}
