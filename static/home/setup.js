import { Field, GameChoice, Segments, useForm } from "../shared/forms.js";
import { BotChoice, botNamed, StartFields } from "../shared/game-fields.js";
import { address, given, html, Problem, submitting, useState } from "../shared/ui.js";
import { other, WORDS } from "../shared/words.js";

const ABOUT = {
  prediction: "Carol predicts 0 or 1 from the experts' votes, and Paul tries to make her wrong as often as he can.",
  ulam: "Paul asks yes-or-no questions to find Carol's number, and she may lie up to k times.",
  randomized: "Carol predicts a probability, and loses its distance from the outcome.",
};

const FRIEND = {
  name: "friend",
  title: "A friend",
  summary: "You get a link that gives them the other seat.",
  hearsOut: false,
};

export function Setup() {
  const [form, field] = useForm({
    game: /** @type {Variant} */ ("prediction"),
    seat: "carol",
    chips: "16",
    lies: "1",
    paul: "",
    carol: "",
    beta: "",
  });
  const [problem, setProblem] = useState("");
  const { game, chips, lies } = form;
  const watching = form.seat === "watch";
  /** @type {Seat[]} */
  const opponents = watching ? ["paul", "carol"] : [other(/** @type {Seat} */ (form.seat))];
  /** @param {Seat} seat @returns {Bot[]} */
  const bots = (seat) => [...given.bots[game][seat], ...(watching ? [] : [FRIEND])];
  const chosen = Object.fromEntries(opponents.map((seat) => [seat, botNamed(bots(seat), form[seat]).name]));
  const start = async () => {
    const query = {
      game,
      chips,
      lies,
      seat: form.seat,
      ...(watching ? chosen : { bot: chosen[opponents[0]] }),
      beta: chosen.carol === "wm" ? form.beta : "",
    };
    // Starting it from here lets a refusal appear beside the form, with everything typed still in place.
    const response = await fetch(address("/play", query), { headers: { Accept: "application/json" } });
    if (response.ok) location.assign(response.url);
    else setProblem((await response.json()).error);
  };
  return html`<form id="setup" class="card stack setup" onSubmit=${submitting(() => start().catch(() => setProblem("The server did not answer.")))}>
    <h2>Set up any game</h2>
    <div class="stack">
      <${GameChoice} ...${field("game")} />
      <p class="faint small">${ABOUT[game]}</p>
      <${StartFields} game=${game} field=${field} />
    </div>
    <div class="stack">
      <${Segments} label="Your seat" ...${field("seat")}
        options=${[["paul", `Paul, the ${WORDS[game].paul}`], ["carol", `Carol, the ${WORDS[game].carol}`], ["watch", "Watch"]]} />
      ${opponents.map((seat) => html`<${BotChoice} seat=${seat} bots=${bots(seat)} ...${field(seat)} />`)}
      ${chosen.carol === "wm" && html`<${Field} label="β, from 0 to 1" placeholder="tuned to N and k" ...${field("beta")} />`}
    </div>
    <${Problem} text=${problem} />
    <button class="primary">Start the game</button>
  </form>`;
}
