// The two futures of a split on a pair of scales. The server gives each chip's weight; this only multiplies and adds.
import { GAMES } from "../games/index.js";
import { num, short, sum } from "../shared/numbers.js";
import { classes, html } from "../shared/ui.js";

const LOADS = ["M0 57a10.500 10.500 0 1 1 .01 0z", "M-13 57L0 35l13 22z"];

/** The weight left after outcome 0 and after outcome 1.
 * @param {string[]} bins @param {bigint[]} ones @param {Scale} scale */
export function futureWeights(bins, ones, { stays, moves }) {
  /** @param {string[]} ifOne @param {string[]} ifZero */
  const total = (ifOne, ifZero) =>
    sum(bins.map((held, bin) => ones[bin] * BigInt(ifOne[bin]) + (BigInt(held) - ones[bin]) * BigInt(ifZero[bin])));
  return [total(moves, stays), total(stays, moves)];
}

/** @param {{weights: bigint[], whole: string}} props */
function Scales({ weights, whole }) {
  const gap = Number(weights[0] - weights[1]);
  // Even one unit out of 2^100 shows, as only a perfect balance may look level.
  const lean = gap && Math.sign(gap) * (2.5 + 10 * Math.sqrt(Math.abs(gap) / Number(whole)));
  const drop = 96 * Math.sin((lean * Math.PI) / 180);
  const places = [`246px,${drop}px`, `54px,${-drop}px`];
  /** @param {number} side */
  const pan = (side) => html`
    <g class="pan side-${side}" style="transform:translate(${places[side]})">
      <path class="cord" d="M-32 58L0 20l32 38" />
      ${weights[side] > 0n && html`<path class="load" d=${LOADS[side]} />`}
      <path d="M-38 58h76q-8 12-38 12t-38-12z" />
    </g>`;
  return html`
    <svg viewBox="0 -6 300 100" aria-hidden="true">
      <path class="post" d="M146 22h8l3 62h-14zM122 84h56a5 5 0 0 1 5 5v3h-66v-3a5 5 0 0 1 5-5z" />
      <g class="beam" style="transform:rotate(${lean}deg)">
        <rect x="50" y="17" width="200" height="5" rx="2.5" />
        <path d="M146 20l4-22 4 22z" />
      </g>
      <circle cx="150" cy="19.5" r="6.5" class="pivot" />
      ${[1, 0].map(pan)}
    </svg>`;
}

/** @param {{meets?: boolean}} props */
function Mark({ meets }) {
  if (meets === undefined) return null;
  if (meets) return html`<span class="good" role="img" aria-label="meets the goal">✓</span>`;
  return html`<span class="bad" role="img" aria-label="misses the goal">✗</span>`;
}

/** @param {bigint[]} weights */
function gapInWords([zero, one]) {
  if (zero === one) return "level";
  return html`off by ${num(zero > one ? zero - one : one - zero)}`;
}

/** @param {{game: Variant, seat: Seat, bins: string[], ones?: bigint[], scale: Scale, chosen?: number}} props */
export function Balance({ game, seat, bins, ones, scale, chosen }) {
  const words = GAMES[game];
  const weights = ones && futureWeights(bins, ones, scale);
  const q = scale.q - 1;
  const target = 1n << BigInt(Math.max(q, 0));
  const marks = (q >= 0 && weights?.map((weight) => words.meets?.(seat, weight, target))) || [];
  const hopeless = seat === "carol" && marks[0] === false && marks[1] === false;
  const which = html` <span class="faint small" title="${short(target)} is 2^${q}">(Both are W<sub>${q}</sub>.)</span>`;
  /** @param {number} side */
  const future = (side) => html`
    <div class=${classes(`side-${side}`, chosen === side && "chosen")}>
      <dt>if it is ${words.sides[side]}</dt>
      <dd class=${classes("figure", scale.weight.length > 6 && "long")} data-testid="future-${side}">
        ${weights ? num(weights[side]) : "–"}<${Mark} meets=${marks[side]} />
      </dd>
    </div>`;
  return html`
    <div class="balance">
      <${Scales} weights=${weights ?? [0n, 0n]} whole=${scale.weight} />
      <dl class="futures">${[1, 0].map(future)}</dl>
      <p class="gap faint small">${weights && gapInWords(weights)}</p>
      <p class="goal">
        ${words.goal(seat, scale.q, num(target))}
        ${hopeless && " Neither does, so here only the solver can tell them apart."}
        ${q >= 0 && which}
      </p>
    </div>`;
}
