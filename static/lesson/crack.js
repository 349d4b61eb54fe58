// Chapter 7: where whole chips cannot be balanced, and BW's bound is too high.
import { Balance, futureWeights } from "../board/balance.js";
import { useDraft } from "../board/draft.js";
import { SplitControls } from "../board/split-controls.js";
import { num } from "../shared/numbers.js";
import { html, useRef } from "../shared/ui.js";
import { Race } from "./race.js";
import { DraftBoard, Slide, startWeight, Tick, twoTo, W } from "./slide.js";

/** @import { Attacks, Example, Residues } from "./facts.js" */

/** The most that the lighter side can weigh after each of the first k rounds. @param {Pick<Residues, "residues">} props */
export const ResidueTable = ({ residues }) => html`<table class="residues">
  <thead><tr><th>Round i</th><th>Half</th><th>Sides can weigh</th><th>Lighter, at most</th><th>Paul needs</th></tr></thead>
  <tbody>${residues.map(
    ({ modulus, residue, most, half, need, q }, round) => html`<tr>
    <th scope="row">${round || "start"}</th>
    <td>${round > 0 && num(half)}</td>
    <td>${round > 0 && (BigInt(modulus) > 1n ? html`${num(residue)} mod ${num(modulus)}` : "anything")}</td>
    <td>${W(q)} ${round ? "≤" : "="} V<sub>${round}</sub> = <b>${num(most)}</b></td>
    <td>${twoTo(q)} = ${num(need)}<${Tick} holds=${BigInt(most) >= BigInt(need)} /></td>
  </tr>`,
  )}</tbody>
</table>`;

/** @param {Example & Residues} facts */
export function Parity({ bins, position, bound, scales, residues, bounds }) {
  const draft = useDraft(position, position);
  const { counts } = draft.choice;
  const scale = scales[bound];
  const [light, heavy] = futureWeights(bins, counts, scale).sort((a, b) => Number(a - b));
  const { most, need, modulus } = residues[1];
  const best = useRef("");
  if (`${light}` === most) best.current = `${most} against ${heavy}`;
  return html`<${Slide} layout="parity"
    say="With ${bins[0]} chips there is weight enough for ${bound} mistakes, so ${bound} is all that BW promises. But in the first round Paul has no pennies."
    symbols=${html`${startWeight(bins, scale)} ≥ ${twoTo(bound)}`}
    task="Split the chips so that both sides weigh ${need} or more, or come as close as you can."
    point=${
      best.current
        ? html`<b>It cannot be done: ${best.current} is the best.</b> Each chip shifts the scales by ${modulus}, which jumps right over ${need}. So Paul can force at most ${bounds.ebw}, and BW's bound is one too high.`
        : counts[0] > 0n && html`The lighter side has ${W(bound - 1)} = ${num(light)}. Get closer.`
    }>
    <${DraftBoard} position=${position} draft=${draft} scale=${scale} />
    <div class="stack">
      <section class="card" aria-label="The balance"><${Balance} game="prediction" seat="paul" bins=${bins} ones=${counts} scale=${scale} /></section>
      <${SplitControls} game="prediction" draft=${draft} />
    </div>
    ${best.current && html`<div class="card wide"><${ResidueTable} residues=${residues} /></div>`}
  <//>`;
}

/** @param {Attacks} facts */
export function Enhanced({ bins, games, residues, bounds, value }) {
  const last = residues[residues.length - 1];
  return html`<${Race} games=${games}
    say=${html`<b>Enhanced BW</b>, or EBW, does that sum before the game starts. If Paul falls short in the first k rounds, she promises one mistake fewer, and weighs with a smaller q. Otherwise she is plain BW.`}
    symbols=${html`N = ${bins[0]}: V<sub>${residues.length - 1}</sub> = ${last.most} ${"<"} ${last.need}, so she promises ${bounds.ebw}.`}
    task="Does a smaller promise change how she plays? Press Play."
    point=${html`<b>BW makes ${games[0].score}, and EBW only ${games[1].score}.</b> BW looks one round too far ahead, so she overrates a spare life and Paul can fool her. Perfect play makes ${value}: the bounds meet again.`} />`;
}

/** @param {Attacks} facts */
export function Solver({ bins, games, residues, bounds, value }) {
  const last = residues[residues.length - 1];
  return html`<${Race} games=${games}
    say="With few chips and many mistakes allowed, Paul runs short of pennies later on, where EBW does not look. Here her test finds nothing wrong, so she promises ${bounds.ebw}."
    symbols=${html`N = ${bins[0]}, k = ${bins.length - 1}: ${residues.map(({ most }) => most).join(" → ")} ≥ ${last.need}`}
    task="Play her against a solver that searches the whole game."
    point=${html`<b>EBW makes ${games[0].score}, and the solver only ${games[1].score}.</b> The weight would allow ${bounds.bw}, but a complete search shows that Paul can force just ${value}. EBW is optimal once N is large enough for its k, and ${bins[0]} is not.`} />`;
}
