// Chapter 5: Spencer's Paul keeps both sides heavy enough, on every line.
import { Board } from "../board/board.js";
import { CarolButtons } from "../board/choices.js";
import { counted, num } from "../shared/numbers.js";
import { classes, html, useState } from "../shared/ui.js";
import { Playing } from "./playing.js";
import { laidOut, power, Slide, startWeight, Tick, tuple, twoTo, W } from "./slide.js";
import { TreePicture } from "./tree.js";

/** @import { Balances, Example, Lines } from "./facts.js" */

/** @param {Example} facts */
export function Pennies({ bins, value, scales }) {
  /** @param {import("./playing.js").Progress} progress */
  const point = ({ over, score, rests }) => {
    const slip = rests.findIndex((position) => Number(position.score) + position.scales.paul.q < value);
    if (slip >= 0)
      return html`<b>Round ${slip} was not level.</b> Carol left you ${tuple(rests[slip].bins)}, too light to reach ${value}. Start again: halve each bin, and use the pennies to make up for an odd chip.`;
    if (over)
      return html`<b>You forced all ${score}.</b> When a heavy chip could not be halved, the pennies made up the difference. That is Spencer's strategy.`;
    const [heavy, pennies] = rests[rests.length - 1].bins.map(Number);
    return (
      heavy % 2 === 1 &&
      pennies > 1 &&
      html`<b>A heavy chip is left over,</b> and it cannot be cut. How many pennies make up for it?`
    );
  };
  /** @param {import("./playing.js").Progress} progress */
  const tell = (progress) => ({
    say: html`Carol always leaves Paul the lighter side, so he wants both sides equal. Chips in the last bin weigh just 1: they are his <b>pennies</b>. He aims at ${value}, so he weighs with q = ${value}, one less than she did.`,
    symbols: html`${startWeight(bins, scales[value])} = ${twoTo(value)}`,
    task: `Keep the balance level, and force ${value} from a perfect Carol.`,
    point: point(progress),
  });
  return html`<${Playing} bins=${bins} seat="paul" bot="optimal" tell=${tell} />`;
}

/** @param {Lines} facts */
export function Tree({ nodes, bound, lines, shortest, unfinished }) {
  const [line, setLine] = useState("");
  const [unfolded, setUnfolded] = useState(false);
  const { position, division, chips } = nodes[line];
  const ended = !nodes[`${line}0`];
  const { q, weight } = position.scales.paul;
  /** @param {string} next */
  const follow = (next) => {
    setLine(next);
    if (!nodes[`${next}0`]) setUnfolded(true);
  };
  return html`<${Slide} layout="walking"
    say="One game proves nothing: a cleverer Carol might have found a way out. But she has only two choices in a round, so we can try every Carol there is against Spencer's Paul. Each ring is one more mistake."
    task="Steer Carol outwards, and look for a line that ends early."
    point=${
      unfolded &&
      html`<b>Here are all ${lines} lines, and none is shorter than ${shortest}.</b> The ${unfinished} with a tail go on even longer. Tap anywhere on the tree to see its board.`
    }>
    <${TreePicture} nodes=${nodes} depth=${bound} line=${line} unfolded=${unfolded} onPick=${follow} />
    <div class="stack">
      <p class="row spread" aria-live="polite"><span class="figure tally">${counted(line.length, "mistake")}</span> <span>${ended ? `Chip ${chips.join(", ")} is left` : html`${W(q)} = <b>${weight}</b> = ${twoTo(q)}`}</span></p>
      <${Board} ...${laidOut(position, ended ? null : division)} />
      ${!ended && html`<${CarolButtons} game="prediction" division=${division} onChoose=${(/** @type {number} */ side) => follow(line + side)} />`}
      <div class="row">
        <button type="button" disabled=${!line} onClick=${() => setLine("")}>To the middle</button>
        <button type="button" onClick=${() => setUnfolded(!unfolded)}>${unfolded ? "Fold up" : "Unfold all"}</button>
      </div>
    </div>
  <//>`;
}

/** A position as small chips, bin by bin. Those that say 1 are blue. @param {{bins: string[], split: string[]}} props */
const Handful = ({ bins, split }) =>
  bins.map(
    (held, bin) => html`<td><span class="handful" role="img" aria-label="${split[bin]} of ${held} say 1">
      ${Array.from({ length: Number(held) }, (_, rank) => html`<i class="lane-${Number(rank < Number(split[bin]))}"></i>`)}
    </span></td>`,
  );

/** @param {Balances} facts */
export function LowerProof({ bins, rounds, forced, scales }) {
  const [checked, setChecked] = useState(0);
  const done = checked === rounds.length;
  const q = forced - checked;
  return html`<${Slide}
    say=${html`Paul keeps one promise: with q mistakes still to force, the board weighs at least ${twoTo("q")}. If his split leaves half of that on each side, he can contradict Carol whatever she says, and the promise holds for q − 1.`}
    symbols=${html`At the start, ${startWeight(bins, scales[forced])} ≥ ${twoTo(forced)}.`}
    task="The tree has only a few different boards. Check his split on each."
    point=${
      done
        ? html`<b>Paul forces ${counted(forced, "mistake")} from every Carol.</b> After the last one ${W(0)} ≥ 1, so a chip is still in and he has kept to the rules.`
        : checked > 0 && html`After ${counted(checked, "mistake")}, ${W(q)} ≥ ${num(power(q))} on every line.`
    }>
    <div class="card checks"><table>
      <thead><tr><th>Round</th>${bins.map((_, bin) => html`<th>B<sub>${bin}</sub></th>`)}<th class="side-1">▲ if 1</th><th class="side-0">● if 0</th><th>Needs</th></tr></thead>
      <tbody>${rounds.flatMap((boards, round) =>
        boards.map(
          (board, index) => html`<tr class=${classes(round > checked && "unreached", round === checked && "current")}>
          <th scope="row">${index ? "or" : round + 1}</th>
          ${round > checked ? html`<td colspan=${bins.length}></td>` : html`<${Handful} ...${board} />`}
          ${[1, 0].map((side) => html`<td>${round < checked && html`${W(board.q)} = <b>${board.sides[side]}</b>`}</td>`)}
          <td>${num(power(board.q))}${round < checked && html`<${Tick} holds=${board.sides.every((side) => BigInt(side) >= power(board.q))} />`}</td>
        </tr>`,
        ),
      )}</tbody>
    </table></div>
    <div class="weigh">
      <button type="button" class="primary" onClick=${() => setChecked(done ? 0 : checked + 1)}>${done ? "Start again" : `Weigh round ${checked + 1}`}</button>
      <p>Square chips say 1, and round ones say 0. ${!done && html`After this round, a chip ${scales[q - 1].each.map((weight, bin) => html`${bin > 0 && " and "}in B<sub>${bin}</sub> has ${W(q - 1)} = <b>${weight}</b>`)}.`}</p>
    </div>
  <//>`;
}
