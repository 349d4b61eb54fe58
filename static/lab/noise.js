import { Chart } from "../shared/chart.js";
import { Segments } from "../shared/forms.js";
import { counted } from "../shared/numbers.js";
import { useAnswer } from "../shared/requests.js";
import { classes, given, html, mount, Problem, useState } from "../shared/ui.js";
import { Copies } from "./copies.js";
import { Part, useChoices } from "./parts.js";
import { Player, useMoments } from "./player.js";

const HOLD = { calm: 220, eventful: 1500 };
/** @type {{key: "bare" | "c_bin" | "c_exp", name: Drawing, plain: string, colour: string, dash?: string}[]} */
const RUNS = [
  { key: "bare", name: "Bare learner", plain: "the bare learner", colour: "var(--bad)" },
  { key: "c_bin", name: html`C<sub>bin</sub>`, plain: "C-bin", colour: "var(--one)" },
  { key: "c_exp", name: html`C<sub>exp</sub>`, plain: "C-exp", colour: "var(--zero)", dash: "7 5" },
];
const TASKS = {
  thresholds: "Each example is a number x, and its label is 1 if x is at least a secret threshold t.",
  disjunctions: "Each example is five switches, x1 to x5, and its label is 1 if either of two secret ones is on.",
};

/** @param {NoisyExample["x"]} x */
const spoken = (x) =>
  typeof x === "number" ? `x = ${x}` : `${x.flatMap((on, bit) => (on ? [`x${bit + 1}`] : [])).join(", ") || "none"} on`;

/** @param {NoiseDemo} demo @param {number} index */
const erring = (demo, index) => RUNS.filter(({ key }) => demo[key].predictions[index] !== demo.examples[index].label);

/** The arrow keys move along the examples, so that they are one stop for the Tab key. @param {KeyboardEvent} event */
function moveAlong(event) {
  const { previousElementSibling: before, nextElementSibling: after } = /** @type {Element} */ (event.target);
  /** @type {HTMLElement | undefined} */ ({ ArrowLeft: before, ArrowRight: after }[event.key])?.focus();
}

/** @param {{demo: NoiseDemo, round: number, onFlip: (index: number) => void}} props */
function Examples({ demo, round, onFlip }) {
  const [focus, setFocus] = useState(0);
  return html`<div class="rim"><div class="felt examples" role="toolbar" aria-label="The examples. Press one to corrupt its label." onKeyDown=${moveAlong}>
    ${demo.examples.map(({ x, label, flipped }, index) => {
      const wrong = index < round ? erring(demo, index) : [];
      return html`<button type="button" aria-pressed=${flipped} tabindex=${index === focus ? 0 : -1}
        class=${classes("example", `lane-${label}`, index >= round && "later", index === round - 1 && "now")}
        onFocus=${() => setFocus(index)} onClick=${() => onFlip(index)}>
        <small>#${index + 1}</small>
        <span class="unseen">${spoken(x)}, label ${label}${wrong.map(({ plain }) => `, ${plain} is wrong`)}</span>
        <span class="token" aria-hidden="true">${typeof x === "number" ? x : x.map((on) => html`<i class=${on ? "on" : ""}></i>`)}</span>
        <span class="errs" aria-hidden="true">${RUNS.map((run) => html`<i class=${classes(wrong.includes(run) && `pip of-${run.key}`)}></i>`)}</span>
      </button>`;
    })}
    <p class="key" aria-hidden="true">
      <span class="lane-1"><span class="token"></span>label 1</span><span class="lane-0"><span class="token"></span>label 0</span>
      <span>A mistake by</span>${RUNS.map(({ key, name }) => html`<span><i class="pip of-${key}"></i><span>${key === "bare" ? "the bare learner" : name}</span></span>`)}
    </p>
  </div></div>`;
}

/** @param {{demo: NoiseDemo, run: typeof RUNS[number], round: number}} props */
function Tally({ demo, run: { key, name }, round }) {
  const { so_far: soFar, bound } = demo[key];
  const made = soFar[round];
  const promise =
    key === "bare" ? `at most ${bound}, on clean labels` : `at most ${bound}, with up to ${demo.r} corrupt`;
  return html`<section class=${classes("card tally", made > bound && "broken")} data-testid=${key}>
    <h2>${name}</h2>
    <p><b class="figure">${made}</b> ${made === 1 ? "mistake" : "mistakes"}</p>
    <p class="pips" aria-hidden="true">${Array.from({ length: Math.max(made, bound) }, (_, index) => html`<i class=${classes("pip", `of-${key}`, index >= made && "spare")}></i>`)}</p>
    <p class="faint small">${made > bound ? html`<b class="bad">Broken.</b>` : html`<b class="good">Holding.</b>`} It promises ${promise}.</p>
  </section>`;
}

/** @param {NoiseDemo} demo @param {number} round */
function story(demo, round) {
  if (!round) return "Before the first example, each strategy holds one copy of the learner.";
  const { x, label, flipped } = demo.examples[round - 1];
  const wrong = erring(demo, round - 1).map(({ key, name }) => (key === "bare" ? "the bare learner" : name));
  const verdict = wrong.length
    ? ["Wrong: ", wrong.map((name, index) => [index ? ", " : "", name]), "."]
    : "All three are right.";
  return html`<b>Example ${round} of ${demo.examples.length}:</b> ${spoken(x)}, label ${label}${flipped && html` <b class="bad">(corrupt)</b>`}. ${verdict}
    <span class="faint"> The bare learner now believes: ${demo.bare.states[round]}.</span>`;
}

/** @param {{demo: NoiseDemo, flipped: number[], onChange: (flipped: number[]) => void}} props */
function Experiment({ demo, flipped, onChange }) {
  const rounds = demo.examples.length;
  /** @param {number} round */
  const eventful = (round) => round > 0 && erring(demo, round - 1).some(({ key }) => key !== "bare");
  const moments = useMoments(demo, rounds, rounds, (round) => (eventful(round) ? HOLD.eventful : HOLD.calm));
  const round = moments.at;
  /** Past r, the oldest corruption is mended to make room. @param {number} index */
  const flip = (index) =>
    onChange(flipped.includes(index) ? flipped.filter((other) => other !== index) : [...flipped, index].slice(-demo.r));
  const series = RUNS.map((run) => ({
    ...run,
    points: demo[run.key].so_far.slice(0, round + 1).map((made, seen) => [seen, made]),
  }));
  const promises = RUNS.map(({ key, colour }) => ({
    name: key === "bare" && "dotted: each one's promise",
    colour,
    dash: "2 4",
    width: 1.5,
    points: [0, rounds].map((seen) => [seen, demo[key].bound]),
  }));
  const top = Math.max(...RUNS.flatMap(({ key }) => [demo[key].bound, demo[key].so_far[rounds]]));
  return html`
    <p>${TASKS[demo.learner]} The secret rule is <b>${demo.rule}</b>.</p>
    <div class="row spread">
      <h2>Click an example to corrupt its label</h2>
      <div class="row">
        <button type="button" class="primary" disabled=${flipped.includes(demo.suggestion)} onClick=${() => flip(demo.suggestion)}>Corrupt the worst one</button>
        <button type="button" disabled=${!flipped.length} onClick=${() => onChange([])}>Mend all</button>
        <span class="faint">${flipped.length} of ${demo.r} corrupted</span>
      </div>
    </div>
    <div class="tallies" role="status" aria-live=${moments.playing ? "off" : "polite"}>${RUNS.map((run) => html`<${Tally} demo=${demo} run=${run} round=${round} />`)}</div>
    <${Examples} demo=${demo} round=${round} onFlip=${flip} />
    <div class="stack pinned">
      <${Player} moments=${moments} label="After ${counted(round, "example")}" />
      <p class="story">${story(demo, round)}</p>
    </div>
    <section class="card stack">
      <h2>The copies branch</h2>
      <p>Both strategies keep copies of the learner, which vote by weight. When the vote is wrong, each copy that was wrong splits in two:
        one child <span class="edge mistake">learns from the example</span> and the other <span class="edge noise">ignores it as noise</span>.
        So one copy, marked ★, is never fooled. Each mistake cuts the total weight, which can never fall below that copy's, and so the mistakes must stop.</p>
      <div class="halves">
        ${[demo.c_bin, demo.c_exp].map(
          (run, index) => html`<div class="stack">
          <h3>${RUNS[index + 1].name}</h3>
          <p class="faint small">${
            index
              ? "A copy's weight shrinks by a fixed factor at each split. It is dropped once it has learned more often than the bare learner's promise."
              : "A copy weighs as much as it has futures. It is dropped once it has ignored more than r examples, or learned too often."
          }</p>
          <${Copies} run=${run} round=${round} />
        </div>`,
        )}
      </div>
    </section>
    <section class="card stack">
      <h2>Mistakes so far</h2>
      <${Chart} label="Each learner's mistakes so far, beside its promise" height=${14} xTitle="examples seen" xs=${[0, rounds]} ys=${[0, top + 1]}
        series=${[...series, ...promises]} onPick=${(/** @type {number} */ seen) => moments.show(Math.round(seen))} />
    </section>`;
}

mount(() => {
  const [choices, choose] = useChoices({ learner: "thresholds", r: "1", seed: "1", corrupt: "" });
  const { learner, r, seed, corrupt } = choices;
  // The address counts the examples from 1, as the page does.
  const flipped = corrupt ? corrupt.split(",").map((number) => Number(number) - 1) : [];
  /** @param {number[]} indices */
  const listed = (indices) => indices.map((index) => index + 1).join(",");
  const { latest, problem } = useAnswer("/api/lab/noise", { learner, r, seed, flipped });
  return html`<${Part} name="noise">
    <p class="faint">A learner guesses each example's label, and is then told it. One false label can ruin it for good, unless a conversion strategy,
      C<sub>bin</sub> or C<sub>exp</sub>, is wrapped around it.</p>
    <div class="choices">
      <${Segments} label="The learner looks for" value=${learner} options=${[["thresholds", "A threshold"], ["disjunctions", "An OR of switches"]]}
        onChange=${(/** @type {string} */ name) => choose({ learner: name, corrupt: "" })} />
      <${Segments} label="Corrupt labels allowed, r" value=${r} options=${Array.from({ length: given.mostNoise }, (_, less) => [less + 1, less + 1])}
        onChange=${(/** @type {string} */ most) => choose({ r: most, corrupt: listed(flipped.slice(-most)) })} />
      <button type="button" onClick=${() => choose({ seed: `${(Number(seed) || 0) + 1}`, corrupt: "" })}>New examples</button>
    </div>
    <${Problem} text=${problem} />
    ${latest && html`<${Experiment} demo=${latest} flipped=${flipped} onChange=${(/** @type {number[]} */ indices) => choose({ corrupt: listed(indices) })} />`}
  <//>`;
});
