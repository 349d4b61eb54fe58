import { SideButtons } from "../board/choices.js";
import { Segments, useForm } from "../shared/forms.js";
import { counted, short } from "../shared/numbers.js";
import { useAnswer } from "../shared/requests.js";
import { address, classes, given, html, mount, Problem, submitting, useState } from "../shared/ui.js";
import { Question, rangesInWords } from "./question.js";

/** @typedef {{most: number, questions: number[][][], bins: number[], number: number | null, lies: number[]}} Trick */

/** @param {{trick: Trick, answers: number[], top: number, lies: number, onAgain: () => void}} props */
function Reveal({ trick, answers, top, lies, onAgain }) {
  const told = trick.lies.map((at) => at + 1);
  return html`<section class="card stack" data-testid="result">
    <div role="status">
      <h2>Your number is</h2>
      <p class="figure secret" data-testid="number">${short(trick.number ?? 0)}</p>
      <p class="lead">${told.length ? `You lied in ${told.length > 1 ? "answers" : "answer"} ${new Intl.ListFormat("en").format(told.map(String))}.` : "You told the truth every time."}</p>
    </div>
    <ol class="answers">
      ${trick.questions.map(
        (ranges, at) => html`<li class=${classes(trick.lies.includes(at) && "lie")}>
        <span>${rangesInWords(ranges, top).join(", or ")}?</span> <b>${answers[at] ? "Yes" : "No"}${trick.lies.includes(at) && ": a lie"}</b>
      </li>`,
      )}
    </ol>
    <p class="faint small">Not your number? Then more than ${counted(lies, "answer")} ${lies === 1 ? "was" : "were"} wrong. Look through the list for a slip.</p>
    <p class="row"><button type="button" class="primary" onClick=${onAgain}>Again</button> <a class="button" href=${address("/lesson")}>How is it done?</a></p>
  </section>`;
}

/** @param {{top: number, lies: number, onAgain: () => void}} props */
function Asking({ top, lies, onAgain }) {
  const [asked, setAsked] = useState({
    questions: /** @type {number[][][]} */ ([]),
    answers: /** @type {number[]} */ ([]),
  });
  const { answer, latest, problem } = useAnswer("/api/trick", { top, lies, ...asked });
  /** @type {Trick | undefined} */
  const trick = latest;
  const { questions, answers } = asked;
  const back = () => setAsked({ questions: questions.slice(0, -1), answers: answers.slice(0, -1) });
  if (!trick)
    return html`<${Problem} text=${problem} />${problem && html`<button type="button" onClick=${() => (answers.length ? back() : onAgain())}>Go back</button>`}`;
  if (trick.number !== null)
    return html`<${Reveal} trick=${trick} answers=${answers} top=${top} lies=${lies} onAgain=${onAgain} />`;
  const left = trick.bins.reduce((total, count) => total + count);
  return html`<section class="card stack">
    <p class="eyebrow">Question ${trick.questions.length} of at most ${trick.most}</p>
    <${Question} ranges=${trick.questions.at(-1)} top=${top} />
    <${SideButtons} names=${["No", "Yes"]} keys=${["n", "y"]} outcomes=${[]} notes=${[]} busy=${!answer}
      onChoose=${(/** @type {number} */ side) => answer && setAsked({ questions: trick.questions, answers: [...answers, side] })} />
    <p class="row spread">
      <button type="button" class="quiet" disabled=${!answers.length} onClick=${back}>Undo</button>
      <span class="faint small">${short(left)} numbers are still possible</span>
    </p>
  </section>`;
}

mount(() => {
  const [form, field] = useForm({ top: "100", lies: "1" });
  const [started, setStarted] = useState(false);
  const [top, lies] = [Number(form.top), Number(form.lies)];
  return html`<div class="stack trick">
    <h1>Think of a number, and lie</h1>
    ${
      started
        ? html`<p class="faint">From 1 to ${short(top)}. ${lies ? `You may lie in up to ${counted(lies, "answer")}.` : "No lies this time."}</p>
          <${Asking} top=${top} lies=${lies} onAgain=${() => setStarted(false)} />`
        : html`<form class="card stack" onSubmit=${submitting(() => setStarted(true))}>
          <p class="lead">I will ask yes-or-no questions. Then I will name your number, and tell you which answers were lies.</p>
          <${Segments} label="A whole number from 1 up to" ...${field("top")} options=${given.tops.map((/** @type {number} */ each) => [each, short(each)])} />
          <${Segments} label="The most lies that you will tell" ...${field("lies")} options=${Array.from({ length: given.mostLies + 1 }, (_, k) => [k, k])} />
          <button class="primary large">I have my number</button>
        </form>`
    }
  </div>`;
});
