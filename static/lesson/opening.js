// Chapters 1 and 2: play by feel.
import { Board } from "../board/board.js";
import { CarolButtons } from "../board/choices.js";
import { counted, sum } from "../shared/numbers.js";
import { html, useState } from "../shared/ui.js";
import { Playing } from "./playing.js";
import { laidOut, Slide } from "./slide.js";

/** @import { Example } from "./facts.js" */
/** @import { Progress } from "./playing.js" */

/** @param {Example} facts */
export function Halving({ bins, value }) {
  /** @param {Progress} progress */
  const tell = ({ over, rests, score }) => ({
    say: html`Each chip is an expert, and one of these ${bins[0]} is never wrong. They vote, and you predict. Then Paul, who runs the world, picks the outcome to spite you, and the chips that were wrong are out.`,
    task: "You are Carol. Get down to one chip with as few mistakes as you can.",
    point:
      over &&
      html`<b>${rests.map((position) => position.bins[0]).join(" → ")}: ${counted(score, "mistake")}.</b> Side with the majority, and each mistake takes half the chips with it, so you never make more than ${value}. Paul splits evenly, so you never make fewer. The whole lesson is these two arguments.`,
  });
  return html`<${Playing} bins=${bins} seat="carol" bot="spencer" without=${["weights"]} tell=${tell} />`;
}

/** @param {Example} facts */
export function Bins({ bins, value }) {
  /** @param {Progress} progress */
  const tell = ({ over, score }) => ({
    say: html`Now even the best of ${bins[0]} experts may make ${counted(bins.length - 1, "mistake")}. A chip that is wrong moves one bin to the right, and is out when it falls off the end. Paul must always keep one chip in.`,
    symbols: html`N = ${bins[0]} chips, k = ${bins.length - 1} mistake allowed`,
    task: "Play by feel. How few mistakes can you get away with?",
    point:
      over &&
      html`<b>You made ${score}.</b> ${Number(score) > value ? `It can be done in ${value}: never bet against the last chip.` : "Was that bad luck?"} Could anybody get by with ${value - 1}? Could a nastier Paul force ${value + 1}? We will prove that both answers are no.`,
  });
  return html`<${Playing} bins=${bins} seat="carol" bot="spencer" without=${["weights"]} tell=${tell} />`;
}

/** @param {Example & {division: Division, costs: number[], after: Position[]}} facts */
export function Heads({ bins, position, division, costs, after }) {
  const [side, setSide] = useState(/** @type {number | null} */ (null));
  const [clean, stained] = bins;
  const board = side === null ? laidOut(position, division) : laidOut(after[side], division, { hopped: 1 - side });
  const left = side === null ? 0n : sum(after[side].bins.map(BigInt));
  return html`<${Slide}
    say="Here is the middle of another game. The ${clean} chips with a clean record say 1. The ${stained} that have used up their mistake say 0."
    task="Paul will make you wrong either way. Which side do you take down with you?"
    point=${
      side !== null &&
      (costs[side] > costs[1 - side]
        ? html`<b>The majority costs you ${costs[side]} mistakes, and the minority only ${costs[1 - side]}.</b> Just ${left} chips are left, but each has a life to spare. Counting heads fails: we need to know what a spare life is worth.`
        : html`<b>Right: this costs you ${costs[side]} mistakes, and the majority would cost ${costs[1 - side]}.</b> All ${left} chips are left, but none has a life to spare. Counting heads fails: we need to know what a spare life is worth.`)
    }>
    <p class="prompt">${side === null ? "The chips have voted. Your prediction?" : `You predicted ${side} and it was ${1 - side}. With best play, ${costs[side] - 1} more mistakes follow.`}</p>
    <${Board} ...${board} />
    <${CarolButtons} game="prediction" division=${division} chosen=${side} onChoose=${setSide} />
  <//>`;
}
