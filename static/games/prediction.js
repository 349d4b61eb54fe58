import { SideButtons } from "../board/side-buttons.js";
import { counted } from "../shared/numbers.js";
import { subject } from "../shared/seats.js";
import { html } from "../shared/ui.js";
import { expertsGame, expertsRule, paulsJob } from "./experts.js";
import { legalOutcomes } from "./phrases.js";

const CAROLS_JOB = `Paul will make you wrong whenever he can, but the chips you side with go down with you.
  Your job is to run him out of chips.`;

/** Each button shows the future that she gets if it proves wrong.
 * @param {{division: Division, onChoose: (side: number) => void}} props */
const CarolButtons = ({ division, ...rest }) => html`
  <${SideButtons} ...${rest} names=${["Predict 0", "Predict 1"]} notes=${["if wrong,", "if wrong,"]}
    outcomes=${[1, 0]} futures=${division.futures} />`;

/** @param {ControlProps} props */
const Predict = ({ beat, busy, onMove, onPreview }) => html`
  <${CarolButtons} division=${beat.division} busy=${busy} onPreview=${onPreview}
    onChoose=${(/** @type {number} */ prediction) => onMove({ prediction })} />`;

/** @type {GameModule} */
export const prediction = {
  ...expertsGame({
    question: "Your prediction?",
    predicted: String,
    cost: (cost) => (cost ? "a mistake" : "no mistake"),
    threat: (cost) => (cost ? "she is wrong," : "she is right,"),
    Predict,
  }),
  title: "Prediction",
  about: "Carol predicts 0 or 1 from the experts' votes, and Paul tries to make her wrong as often as he can.",
  score: "Mistakes",
  scoreStep: 1,
  CarolButtons,

  scored: (score) => counted(score, "mistake"),
  achieves: (score) => `forces ${counted(score, "mistake")}`,
  briefing: (seat, lies) => `${expertsRule(lies)} ${seat === "paul" ? paulsJob("wrong as often") : CAROLS_JOB}`,
  headline(score, seats) {
    const who = seats.join() === "paul" ? "You forced" : `${subject("carol", seats)} made`;
    return `${who} ${counted(score, "mistake")}`;
  },
  promise: (bound) => `Binomial Weighting never makes more than ${bound}.`,
  goal(seat, q, target) {
    if (seat === "paul") {
      return html`To force <b>${counted(q, "more mistake")}</b>, keep both sides at <b>${target} or more</b>.`;
    }
    const most = counted(q - 1, "more mistake");
    return html`To make at most <b>${most}</b>, leave Paul a side that weighs <b>less than ${target}</b>.`;
  },
  meets: (seat, weight, target) => (seat === "paul" ? weight >= target : weight < target),
  choices: (beat) => (beat.phase === "prediction" ? [{ prediction: 0 }, { prediction: 1 }] : legalOutcomes(beat)),
};
