// Chapter 4: Binomial Weighting at least halves the weight with every mistake.
import { futureWeights } from "../board/balance.js";
import { counted, num, sum } from "../shared/numbers.js";
import { classes, html, useState } from "../shared/ui.js";
import { Playing } from "./playing.js";
import { power, Slide, Slider, startWeight, Tick, twoTo, W } from "./slide.js";

/** @import { Example } from "./facts.js" */
/** @import { Progress } from "./playing.js" */

/** @param {string[]} bins @param {Scale} scale */
const weighed = (bins, scale) => sum(bins.map((held, bin) => BigInt(held) * BigInt(scale.each[bin])));

/** A bar for Carol's weight after each mistake. The newest is cut by the split on the board.
 * @param {{weights: bigint[], budget: number, sides?: bigint[]}} props */
function Ladder({ weights, budget, sides }) {
  const width = (/** @type {bigint} */ weight) => `width:${(100 * Number(weight)) / Number(weights[0])}%`;
  return html`<section class="card ladder" aria-label="Carol's weight after each mistake">
    <h2 class="eyebrow">Carol's weight</h2>
    ${Array.from({ length: budget + 1 }, (_, made) => {
      const weight = weights[made];
      const cut = made === weights.length - 1 && sides;
      return html`<div class=${classes("rung", weight === undefined && "faint")}>
        <span>${W(budget - made)} ${weight === undefined ? `≤ ${weights[weights.length - 1] >> BigInt(made - weights.length + 1)}` : html`= <b>${num(weight)}</b>`}</span>
        <span class="bar">${cut ? [1, 0].map((side) => html`<i class="side-${side}" style=${width(cut[side])}></i>`) : weight !== undefined && html`<i style=${width(weight)}></i>`}</span>
      </div>`;
    })}
    <p class="small">${sides ? html`${W(budget - weights.length)} is <b class="side-1">${num(sides[1])} if 1</b> and <b class="side-0">${num(sides[0])} if 0</b>. She backs the heavier.` : html`${W(0)} counts the chips still in.`}</p>
  </section>`;
}

/** @param {Example} facts */
export function Upper({ bins, bound, scales }) {
  const budget = bound + 1;
  /** @param {Progress} progress */
  const weights = ({ rests, beat }) => [
    ...new Map(
      [...rests, beat.position].map(({ bins, score }) => [score, weighed(bins, scales[budget - Number(score)])]),
    ).values(),
  ];
  /** @param {Progress} progress */
  const table = (progress) => ({
    aside: (/** @type {{choice?: {counts: bigint[]}}} */ { choice }) => {
      const { position, kind } = progress.beat;
      const scale = scales[budget - Number(position.score)];
      const sides = choice && kind !== "hop" ? futureWeights(position.bins, choice.counts, scale) : undefined;
      return html`<${Ladder} weights=${weights(progress)} budget=${budget} sides=${sides} />`;
    },
  });
  /** @param {Progress} progress */
  const tell = (progress) => {
    const { over, score } = progress;
    const [before, now] = weights(progress).slice(-2);
    const q = budget - Number(score);
    return {
      say: html`This Carol plays <b>Binomial Weighting</b>, or BW. She weighs both outcomes and predicts the heavier. She promises at most ${counted(bound, "mistake")}.`,
      symbols: startWeight(bins, scales[budget]),
      task: `You are Paul. Split the chips any way you like, and she will be made wrong. Can you force ${budget}?`,
      point: over
        ? html`<b>You forced ${score}, and her promise held.</b> Her weight fell ${weights(progress).join(" → ")}. Making her wrong always left you the lighter side, which is half at best.`
        : now !== undefined &&
          html`${W(q + 1)} was ${num(before)}, and ${W(q)} is ${num(now)}: <b>${2n * now === before ? "exactly" : "less than"} half.</b>`,
    };
  };
  return html`<${Playing} bins=${bins} seat="paul" bot="bw" without=${["weights"]} tell=${tell} table=${table} />`;
}

/** @param {Example} facts */
export function UpperProof({ bins, bound, scales }) {
  const least = bound - 3;
  const [q, setQ] = useState(least);
  const [tried, setTried] = useState(false);
  const scale = scales[q];
  const closes = BigInt(scale.weight) < power(q);
  const left = Number(scale.weight) / 2 ** q;
  const width = (/** @type {bigint | string} */ size) =>
    `width:${(100 * Number(size)) / Number(power(scales.length - 2))}%`;
  /** @param {number} next */
  const slide = (next) => {
    setQ(next);
    setTried(true);
  };
  return html`<${Slide}
    say="Carol picks a number q and sets out to show that she never makes q mistakes. The weight grows slowly with q, but the halvings pile up fast."
    symbols=${html`She makes at most m, the largest q with N·C(q, ≤k) ≥ ${twoTo("q")}.`}
    task="Find the smallest q for which the proof works."
    point=${
      tried &&
      (!closes
        ? html`<b>Not yet.</b> ${counted(q, "halving")} can leave ${left}, which is room enough for a chip.`
        : q > bound + 1
          ? html`<b>True, but she can promise more.</b> Try a smaller q.`
          : html`<b>BW makes at most ${counted(bound, "mistake")}, whatever Paul does.</b> Nothing in the proof depends on how he splits. It works for every N and k.`)
    }>
    <div class="card race-of-two">
      <${Slider} label="q = ${q}" value=${q} min=${least} max=${scales.length - 2} onChange=${slide} />
      <div class="rung"><span>${W(q)} = <b>${num(scale.weight)}</b></span><span class="bar"><i style=${width(scale.weight)}></i></span></div>
      <div class="rung"><span>${twoTo(q)} = <b>${num(power(q))}</b></span><span class="bar"><i class="plain" style=${width(power(q))}></i></span></div>
    </div>
    <ol class="card proof">
      <li>Carol looks ${q} rounds ahead, so the chips weigh <b>${startWeight(bins, scale)}</b>.</li>
      <li>Every future begins with a 0 or a 1, so any split shares ${W(q)} between the two outcomes' ${W(q - 1)}. She predicts the heavier.</li>
      <li>If she is wrong, the lighter is left: <b>at most half</b>, and her q drops by one. If she is right, she ignores the round and moves none of her chips.</li>
      <li>So after ${q} mistakes, <b>${W(0)} ≤ ${num(scale.weight)} / ${twoTo(q)} = ${left}</b>.</li>
      <li class=${closes ? "closed" : "open"}>${W(0)} counts the chips still in, and the best expert always is, so <b>${W(0)} ≥ 1</b>. ${closes ? html`That is a contradiction: she never makes ${q} mistakes.` : "That is no contradiction."}<${Tick} holds=${closes} /></li>
    </ol>
  <//>`;
}
