import { Board } from "../board/board.js";
import { columnsOf, lanesOf } from "../board/columns.js";
import { choiceOf } from "../board/draft.js";
import { usePlayback } from "../board/playback.js";
import { address, given, html, mount } from "../shared/ui.js";
import { GameList } from "./game-list.js";
import { Setup } from "./setup.js";

const DOORS = [
  [
    "Be the adversary",
    "Split the experts so cleverly that even Binomial Weighting keeps guessing wrong.",
    address("/play", { seat: "paul", bot: "bw" }),
  ],
  [
    "Be the predictor",
    "You will be made wrong. Choose well, and the adversary runs out of chips.",
    address("/play", { chips: 20, seat: "carol", bot: "random" }),
  ],
  ["Teach a class", "Put the board on the wall and let everybody play from their phones.", address("/class")],
];

/** @type {[string, string, string, Record<string, unknown>][]} */
const PRESETS = [
  [
    "8 · 0",
    "Halving",
    "No mistakes allowed. Cut the chips in half, and half again.",
    { chips: 8, lies: 0, seat: "paul", bot: "halving" },
  ],
  [
    "16 · 1",
    "The perfect game",
    "The weights fit exactly, and Carol has no way out.",
    { chips: 16, lies: 1, seat: "carol", bot: "spencer" },
  ],
  [
    "10 · 2",
    "Beat Weighted Majority",
    "It can be made to do worse than BW. Can you find how?",
    { chips: 10, lies: 2, seat: "paul", bot: "wm" },
  ],
  [
    "29 · 1",
    "The parity trap",
    "One odd chip costs Paul a mistake, and EBW knows it.",
    { chips: 29, lies: 1, seat: "paul", bot: "ebw" },
  ],
  [
    "4 · 3",
    "Beyond the papers",
    "Here even EBW slips. Only the exact solver is optimal.",
    { chips: 4, lies: 3, seat: "carol", bot: "optimal" },
  ],
  [
    "10⁶ · 1",
    "Ulam's own question",
    "Find one number in a million, when one answer may be a lie.",
    { game: "ulam", chips: 1e6, lies: 1, seat: "paul", bot: "spencer" },
  ],
];

/** The first rounds of a real game between two bots, played once as the page opens. */
function Demonstration() {
  const { beat } = usePlayback(given.demonstration, {
    from: matchMedia("(prefers-reduced-motion: reduce)").matches ? "end" : "start",
  });
  const choice = beat.division && choiceOf(beat.division);
  const { game } = given.demonstration.settings;
  return html`
    <div class="demonstration" aria-hidden="true">
      <${Board} lanes=${lanesOf(game)} columns=${columnsOf({ position: beat.position, game, choice })}
        neutral=${!choice} wrong=${beat.kind === "verdict" ? [1 - Number(beat.outcome)] : []} />
    </div>`;
}

/** @param {string[]} door @param {number} index */
const door = ([title, text, link], index) => html`
  <li>
    <a class="card door door-${index}" href=${link}><h2>${title}</h2><p>${text}</p></a>
  </li>`;

/** @param {typeof PRESETS[number]} preset */
const preset = ([size, title, text, query]) => html`
  <li>
    <a class="card preset" href=${address("/play", query)}>
      <span class="eyebrow">${size.replace(" · ", " chips · k = ")}</span>
      <h3>${title}</h3>
      <p class="faint">${text}</p>
    </a>
  </li>`;

const Recent = () => html`
  <section class="stack">
    <h2>Your latest games</h2>
    <${GameList} games=${given.recent} />
  </section>`;

mount(
  () => html`
    <div class="home">
      <section class="hero">
        <div class="stack">
          <h1>Sixteen experts.<br />One is nearly always right.</h1>
          <p class="lead">
            How often must you be wrong before you know which? Play the chip game from either side, against the
            algorithms that answer it.
          </p>
        </div>
        <${Demonstration} />
      </section>
      <ul class="doors">${DOORS.map(door)}</ul>
      <p class="lead ways">
        New to it? <a href=${address("/lesson")}>Follow the lesson</a>, or let the page${" "}
        <a href=${address("/trick")}>read your mind while you lie</a>. In a class?${" "}
        <a href=${address("/join")}>Enter its code</a>.
      </p>
      ${given.recent.length > 0 && html`<${Recent} />`}
      <section class="stack">
        <h2>Positions worth playing</h2>
        <ul class="presets">${PRESETS.map(preset)}</ul>
      </section>
      <${Setup} />
    </div>`,
);
