// Chapters 1 and 2: play by feel.
import { Board } from "../board/board.js";
import { CarolButtons } from "../board/choices.js";
import { counted, sum } from "../shared/numbers.js";
import { html, useState } from "../shared/ui.js";
import { GameStage, useExercise } from "./exercise.js";
import { laidOut, Point } from "./slide.js";

/** @param {GameStep} facts */
export function Halving({ bins, value, opening }) {
  const exercise = useExercise("halving", opening);
  const { over, standings, now } = exercise;
  const point = html`
    <b>${standings.map((standing) => standing.bins[0]).join(" → ")}: ${counted(now.score, "mistake")}.</b> Side with
    the majority, and each mistake takes at least half the chips with it, so you never make more than ${value}. Paul
    splits evenly, so you never make fewer. The whole lesson is these two arguments.`;
  return html`
    <div class="telling">
      <p>
        Each chip is an expert, and one of these ${bins[0]} is never wrong. They vote, and you predict. Then Paul,
        who runs the world, picks the outcome to spite you, and the chips that were wrong are out.
      </p>
      <p class="task">You are Carol. Get down to one chip with as few mistakes as you can.</p>
    </div>
    <${GameStage} exercise=${exercise} seat="carol" />
    <${Point} text=${over && point} />`;
}

/** @param {number} made @param {number} value */
function scorePoint(made, value) {
  const remark = made > value ? `It can be done in ${value}: never bet against the last chip.` : "Was that bad luck?";
  return html`
    <b>You made ${made}.</b> ${remark} Could anybody get by with ${value - 1}? Could a nastier Paul
    force ${value + 1} from a perfect Carol? We will prove that both answers are no.`;
}

/** @param {GameStep} facts */
export function Bins({ bins, value, opening }) {
  const exercise = useExercise("bins", opening);
  const slips = counted(bins.length - 1, "mistake");
  return html`
    <div class="telling">
      <p>
        Now even the best of ${bins[0]} experts may make ${slips}. A chip that is wrong moves one bin to the right,
        and is out when it falls off the end. Paul must always keep one chip in.
      </p>
      <p class="symbols">N = ${bins[0]} chips, k = ${slips} allowed</p>
      <p class="task">Play by feel. How few mistakes can you get away with?</p>
    </div>
    <${GameStage} exercise=${exercise} seat="carol" />
    <${Point} text=${exercise.over && scorePoint(Number(exercise.now.score), value)} />`;
}

/** @param {Dilemma} dilemma @param {number} side the reader's prediction */
function headsPoint({ costs, after }, side) {
  const [cost, other] = [costs[side], costs[1 - side]];
  const left = `${sum(after[side].bins.map(BigInt))}`;
  const moral = "Counting heads fails: we need to know what a spare life is worth.";
  if (cost > other) {
    return html`
      <b>The majority costs you ${cost} mistakes, and the minority only ${other}.</b> Just ${left} chips are left, but
      each has a life to spare. ${moral}`;
  }
  return html`
    <b>Right: this costs you ${cost} mistakes, and the majority would cost ${other}.</b> All ${left} chips are left,
    but none has a life to spare. ${moral}`;
}

/** @param {{dilemma: Dilemma, side: number | null}} props */
function DilemmaBoard({ dilemma: { position, division, costs, after }, side }) {
  if (side === null) {
    return html`
      <p class="prompt">The chips have voted. Your prediction?</p>
      <${Board} ...${laidOut(position, division)} />`;
  }
  return html`
    <p class="prompt">
      You predicted ${side} and it was ${1 - side}. With best play, ${costs[side] - 1} more mistakes follow.
    </p>
    <${Board} ...${laidOut(after[side], division, { hopped: 1 - side })} />`;
}

/** @param {Dilemma} dilemma */
export function Heads(dilemma) {
  const [side, setSide] = useState(/** @type {number | null} */ (null));
  const [clean, stained] = dilemma.bins;
  return html`
    <div class="telling">
      <p>
        Here is the middle of another game. The ${clean} chips with a clean record say 1. The ${stained} that have
        used up their mistake say 0.
      </p>
      <p class="task">Paul will make you wrong either way. Which side do you take down with you?</p>
    </div>
    <div class="stage">
      <${DilemmaBoard} dilemma=${dilemma} side=${side} />
      <${CarolButtons} game="prediction" division=${dilemma.division} chosen=${side} onChoose=${setSide} />
    </div>
    <${Point} text=${side !== null && headsPoint(dilemma, side)} />`;
}
