// Chapter 9: a coin flip nearly halves the loss, and continuous experts say by how much.
import { useStateFor } from "../shared/hooks.js";
import { approximate, counted, num, short, sum } from "../shared/numbers.js";
import { useAnswer } from "../shared/requests.js";
import { classes, html, Problem, useEffect } from "../shared/ui.js";
import { Playing } from "./playing.js";
import { Slide, Slider } from "./slide.js";
import { useStart } from "./start-form.js";

/** @import { Example, Pouring } from "./facts.js" */

/** @param {Example & {loss: string}} facts */
export function Coin({ bins, value, loss }) {
  /** @param {import("./playing.js").Progress} progress */
  const tell = ({ over, score, beat }) => ({
    say: html`Paul could always make Carol wrong, because he saw her prediction first. Now she tosses a coin, and he sees only how she has bent it. Her loss in a round is her chance of being wrong.`,
    symbols: "loss = |p − outcome|",
    task: `The same ${bins[0]} chips cost you ${value} before. Choose your probabilities, and lose as little as you can.`,
    point: !over
      ? sum(beat.position.bins.map(BigInt)) === 1n &&
        html`<b>One chip is left, so it is the good one.</b> Trust it completely. Paul will collect on any doubt, round after round.`
      : html`<b>You lost ${short(score)}, in place of ${value}.</b> ${score === loss ? "That is the least possible" : `The least possible is ${short(loss)}`}. A level split used to cost a whole mistake, and a fair coin makes it cost a half.`,
  });
  return html`<${Playing} variant="randomized" bins=${bins} seat="carol" bot="optimal" without=${["weights"]} tell=${tell} />`;
}

/** A mass, which may be a fraction of any size. @param {string} mass */
const amount = (mass) => (approximate(mass) >= 1000 ? short(BigInt(Math.round(approximate(mass)))) : short(mass));

/** The bins after `n` halvings. Half of each stayed, and half has just come from the bin before.
 * @param {{masses: string[][], n: number}} props */
function Vats({ masses, n }) {
  const before = masses[Math.max(n - 1, 0)].map(approximate);
  const height = (/** @type {number} */ mass) => `height:${(100 * mass) / Math.max(...before)}%`;
  const many = before.length > 7;
  return html`<div class="rim"><div class=${classes("baize vats", many && "many")} role="img" aria-label="The mass in each bin: ${masses[n].map(amount).join(", ")}">
    ${[...before, 0].map((was, bin) => {
      const out = bin === before.length;
      return html`<div class=${classes("vat", out && "out")}>
        <b class="figure">${out ? "Out" : html`B<sub>${bin}</sub>`}</b>
        <div class="glass" key=${n}>
          ${n > 0 && html`<i class="was" style=${height(was)}></i>`}
          ${n > 0 && bin > 0 && html`<i class="came lane-1" style=${height(before[bin - 1] / 2)}></i>`}
          <i class="stayed lane-0" style=${height(n ? was / 2 : was)}></i>
        </div>
        <span class="figure">${out ? "" : amount(masses[n][bin])}</span>
      </div>`;
    })}
  </div></div>`;
}

/** @param {{bins: string[]}} facts */
export function Continuous({ bins }) {
  const { asked, form } = useStart(bins, "Fill the bins", true);
  const { latest, problem } = useAnswer("/api/lesson/continuous", asked);
  /** @type {Pouring | undefined} */
  const poured = latest;
  const [n, setN] = useStateFor(poured, 0);
  const [running, setRunning] = useStateFor(poured, false);
  const last = poured ? poured.masses.length - 1 : 0;
  useEffect(() => {
    if (!running) return;
    const timer = setTimeout(() => (n < last ? setN(n + 1) : setRunning(false)), Math.min(700, 8000 / (last || 1)));
    return () => clearTimeout(timer);
  }, [running, n]);
  const terms = poured?.masses[last].flatMap((mass, bin, all) =>
    mass === "0" ? [] : [`${short(mass)}·${all.length - bin - 0.5}`],
  );
  return html`<${Slide} layout="pouring"
    say=${html`The <b>Binning</b> algorithm gives Paul a gift: he may cut chips, like a liquid. His best split is then half of every bin. Each round costs Carol ½, and half of each bin pours into the next.`}
    symbols=${html`h(s) = (s + s⁺)/2<br />L = n/2 + BaseLoss(hⁿ(s))`}
    task="Halve the mass for as long as one whole chip's worth is left."
    point=${
      poured &&
      n === last &&
      html`<b>Binning loses at most L = ${last}/2 + BaseLoss ≈ ${num(poured.loss)},</b> where BW's bound is ${poured.bound}. One more h would leave only ${short(poured.next)}. BaseLoss pays for the lives that are still to spare.`
    }>
    ${form}
    <${Problem} text=${problem} />
    ${
      poured &&
      html`<${Vats} masses=${poured.masses} n=${n} />
      <p class="faint small">s is the mass in the bins, and s⁺ is that mass one bin on. The lower part of a column stayed, and the blue part poured in.</p>
      <div class="row">
        <button type="button" class="primary" onClick=${() => setN(n < last ? n + 1 : 0)}>${n < last ? "Halve" : "Start again"}</button>
        <button type="button" disabled=${n === last} onClick=${() => setRunning(!running)}>${running && n < last ? "Pause" : "Run"}</button>
        <${Slider} label="n = ${n}" value=${n} max=${last} onChange=${setN} />
      </div>
      <p class="symbols" aria-live=${running ? "off" : "polite"}>
        ${n < last ? `After ${counted(n, "halving")} the mass is ${amount(poured.totals[n])}, and Carol has lost ${n / 2}.` : html`BaseLoss = Σ s<sub>i</sub>·(k − i + ½) − ½ ≈ ${terms && terms.length < 5 && `${terms.join(" + ")} − ½ ≈ `}${num(poured.base)}`}
      </p>`
    }
  <//>`;
}
