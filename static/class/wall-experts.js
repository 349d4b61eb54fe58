import { Board } from "../board/board.js";
import { binHeading } from "../board/columns.js";
import { Field } from "../shared/forms.js";
import { counted, num } from "../shared/numbers.js";
import { html, submitting, useState } from "../shared/ui.js";
import { NextStep, WallPoll } from "./wall-poll.js";

// Past these, names are too small to read and then chips too small to see.
const MOST_NAMED = 120;
const MOST_DRAWN = 400;
const YES_NO = ["No", "Yes"];

/** @type {import("../board/board.js").Lane[]} */
const LANES = [
  { side: 1, label: "yes" },
  { side: "none", label: "silent" },
  { side: 0, label: "no" },
];

/** The students in their bins. Until answers are revealed there is one lane, so nothing gives them away.
 * @param {{wall: Wall, activity: Experts}} props */
function Panel({ wall: { chips = [], members }, activity: { lies, poll } }) {
  const names = new Map(members.map(({ number, nickname }) => [`${number}`, nickname]));
  const lanes = poll?.tally
    ? LANES.filter(({ side }) => side !== "none" || chips.some(({ says }) => says === null))
    : [{ side: "none", label: "the class" }];
  /** @param {typeof chips} held */
  const cell = (held) => ({
    count: BigInt(held.length),
    chips: chips.length > MOST_DRAWN ? null : held.map(({ member }) => `${member}`),
  });
  const columns = Array.from({ length: lies + 2 }, (_, bin) => {
    const held = chips.filter(({ mistakes }) => Math.min(mistakes, lies + 1) === bin);
    return {
      ...binHeading(bin, lies, "mistake"),
      cells: lanes.map(({ side }) => cell(held.filter(({ says }) => (says ?? "none") === side))),
    };
  });
  return html`<div class="panel" style="--lanes-shown:${lanes.length}">
    <${Board} columns=${columns} lanes=${lanes} label=${chips.length > MOST_NAMED ? undefined : (/** @type {string} */ chip) => names.get(chip)} />
  </div>`;
}

/** @param {{activity: Experts, command: Command}} props */
function Ask({ activity: { broken, best, lies, last }, command }) {
  const [question, setQuestion] = useState("");
  const ask = () => command("ask", { question });
  return html`<form class="card stack" onSubmit=${submitting(ask)}>
    ${last && html`<p class="lead">It was <b>${YES_NO[last.truth]}</b>. BW said ${YES_NO[last.prediction]}, and was <b>${last.truth === last.prediction ? "right" : "wrong"}</b>.</p>`}
    ${
      broken
        ? html`<p class="problem" role="alert"><b>Every chip is out.</b> The promise that somebody makes at most ${counted(lies, "mistake")} was broken, so BW's bound no longer holds. The best of you made ${best}.</p>
          <${NextStep} act=${() => command("allow", { lies: best })}>Allow ${best} and rerun<//>
          <p class="faint small">BW plays the same answers again with k = ${best}.</p>`
        : html`<${Field} label="A yes/no question (or just say it aloud)" maxlength="200" value=${question} onChange=${setQuestion} />
          <${NextStep} act=${ask}>Ask the class<//>`
    }
  </form>`;
}

/** @param {{wall: Wall, activity: Experts, command: Command}} props */
export function WallExperts({ wall, activity, command }) {
  const { poll, asked, mistakes, bound, broken, prediction, weights, lies } = activity;
  return html`<div class="table">
    <div class="scoreboard"><dl>
      <div><dt>Question</dt><dd>${asked + Number(!broken)}</dd></div>
      <div><dt>BW's mistakes</dt><dd data-testid="score">${mistakes}</dd></div>
      <div><dt>Bound</dt><dd>${broken ? "none" : bound}</dd></div>
    </dl></div>
    <section class="surface" aria-label="The board">
      <h2 dir="auto">${poll ? poll.question || (poll.tally ? "The answers are in." : "Answer on your phone: yes or no?") : `The promise: one of you makes at most ${counted(lies, "mistake")}.`}</h2>
      <${Panel} wall=${wall} activity=${activity} />
    </section>
    <div class="aside">
      ${
        poll
          ? html`<${WallPoll} poll=${poll} voted=${wall.voted.length} voters=${activity.chips} names=${YES_NO} command=${command}>
            <p>By their futures, BW weighs Yes at <b>${num(weights?.[1] ?? 0)}</b> and No at <b>${num(weights?.[0] ?? 0)}</b>.</p>
            <p class="lead">BW predicts <b>${YES_NO[prediction ?? 0]}</b>. What is the truth?</p>
            <div class="sides">${[1, 0].map(
              (
                truth,
              ) => html`<div class="option side-${truth}"><button type="button" class="side" aria-label="The truth is ${YES_NO[truth]}"
              onClick=${() => command("truth", { truth })}><b class="figure">${YES_NO[truth]}</b></button></div>`,
            )}</div>
            <p class="faint small">Silence is no vote, and counts as a mistake. BW reweighs only after its own mistakes.</p>
          <//>`
          : html`<${Ask} key=${asked} activity=${activity} command=${command} />`
      }
    </div>
  </div>`;
}
