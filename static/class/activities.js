// The three activities, and the form that starts one.
import { Segments, Select, useForm } from "../shared/forms.js";
import { BotChoice, botNamed, GameChoice, StartFields } from "../shared/game-fields.js";
import { given, html, submitting } from "../shared/ui.js";
import { other } from "../shared/words.js";

export const ACTIVITIES = {
  majority: {
    title: "The class is Carol",
    about: "Everyone votes each round, and the majority plays against the perfect Paul.",
  },
  heat: { title: "Beat the bound", about: "Everyone plays their own game, and the scores pile up on the wall." },
  experts: {
    title: "The class are the experts",
    about: "Each student is a chip and answers your yes/no questions. BW predicts from them.",
  },
};

/** @param {{kind: keyof typeof ACTIVITIES, onStart: (fields: object) => void}} props */
function Offer({ kind, onStart }) {
  const [form, field] = useForm({
    game: /** @type {Variant} */ ("prediction"),
    chips: "16",
    lies: "1",
    seat: /** @type {Seat} */ ("paul"),
    bot: "",
  });
  const { title, about } = ACTIVITIES[kind];
  const bots = given.bots[form.game][other(form.seat)];
  return html`<form class="card stack" aria-label=${title} onSubmit=${submitting(() => onStart({ ...form, activity: kind, bot: botNamed(bots, form.bot).name }))}>
    <h2>${title}</h2>
    <p class="faint">${about}</p>
    ${
      kind === "experts"
        ? html`<${Select} label="Mistakes allowed, k" ...${field("lies")} options=${[0, 1, 2, 3, 4, 5].map((k) => [k, k])} />`
        : html`<details><summary>${form.chips} chips, k = ${form.lies}${kind === "heat" ? `, as ${form.seat === "paul" ? "Paul" : "Carol"}` : ""}: change</summary>
          <div class="stack">
            <${GameChoice} ...${field("game")} games=${kind === "heat" ? undefined : ["prediction", "ulam"]} />
            <${StartFields} game=${form.game} field=${field} />
            ${
              kind === "heat" &&
              html`<${Segments} label="Students play" ...${field("seat")} options=${[["paul", "Paul"], ["carol", "Carol"]]} />
              <${BotChoice} seat=${other(form.seat)} bots=${bots} ...${field("bot")} />`
            }
          </div>
        </details>`
    }
    <button class="primary" aria-label="Start: ${title}">Start</button>
  </form>`;
}

/** @param {{onStart: (fields: object) => void}} props */
export const Offers = ({ onStart }) =>
  html`<div class="offers">${Object.keys(ACTIVITIES).map((kind) => html`<${Offer} kind=${kind} onStart=${onStart} />`)}</div>`;
