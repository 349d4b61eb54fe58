// The two futures of a split on a pair of scales. The server gives each chip's weight; this only multiplies and adds.
import { counted, num, short, sum } from "../shared/numbers.js";
import { classes, html } from "../shared/ui.js";
import { WORDS } from "../shared/words.js";

/** The weight left after outcome 0 and after outcome 1. @param {string[]} bins @param {bigint[]} ones @param {Scale} scale */
export function futureWeights(bins, ones, { stays, moves }) {
  /** @param {string[]} ifOne @param {string[]} ifZero */
  const total = (ifOne, ifZero) =>
    sum(bins.map((held, bin) => ones[bin] * BigInt(ifOne[bin]) + (BigInt(held) - ones[bin]) * BigInt(ifZero[bin])));
  return [total(moves, stays), total(stays, moves)];
}

/** @param {Variant} game @param {Seat} seat @param {number} q @param {Drawing} target */
function goal(game, seat, q, target) {
  if (game === "randomized") return "The more even the two sides, the less Carol can tell which to back.";
  if (seat === "paul") {
    return game === "ulam"
      ? html`To finish in <b>${counted(q, "more question")}</b>, keep both sides at <b>${target} or less</b>.`
      : html`To force <b>${counted(q, "more mistake")}</b>, keep both sides at <b>${target} or more</b>.`;
  }
  return game === "ulam"
    ? html`To make Paul ask <b>${counted(q + 1, "question")}</b> from here, keep a side that weighs <b>more than ${target}</b>.`
    : html`To make at most <b>${counted(q - 1, "more mistake")}</b>, leave Paul a side that weighs <b>less than ${target}</b>.`;
}

/** @param {Variant} game @param {Seat} seat @param {bigint} weight @param {bigint} target */
function serves(game, seat, weight, target) {
  const forPaul = game === "ulam" ? weight <= target : weight >= target;
  return forPaul === (seat === "paul");
}

/** @param {{game: Variant, seat: Seat, bins: string[], ones?: bigint[], scale: Scale, chosen?: number}} props */
export function Balance({ game, seat, bins, ones, scale, chosen }) {
  const weights = ones && futureWeights(bins, ones, scale);
  const gap = weights ? weights[1] - weights[0] : 0n;
  const size = gap < 0n ? -gap : gap;
  // Even one unit out of 2^100 shows, as only a perfect balance may look level.
  const lean = gap ? (gap > 0n ? -1 : 1) * (2.5 + 10 * Math.sqrt(Number(size) / Number(scale.weight))) : 0;
  const target = 1n << BigInt(Math.max(scale.q - 1, 0));
  const drop = 96 * Math.sin((lean * Math.PI) / 180);
  const { sides } = WORDS[game];
  return html`<div class="balance">
    <svg viewBox="0 -6 300 100" aria-hidden="true">
      <path class="post" d="M146 22h8l3 62h-14zM122 84h56a5 5 0 0 1 5 5v3h-66v-3a5 5 0 0 1 5-5z" />
      <g class="beam" style="transform:rotate(${lean}deg)"><rect x="50" y="17" width="200" height="5" rx="2.5" /><path d="M146 20l4-22 4 22z" /></g>
      <circle cx="150" cy="19.5" r="6.5" class="pivot" />
      ${[1, 0].map(
        (
          side,
        ) => html`<g class="pan side-${side}" style="transform:translate(${side ? 54 : 246}px,${side ? -drop : drop}px)">
        <path class="cord" d="M-32 58L0 20l32 38" />
        ${weights?.[side] ? html`<path class="load" d=${side ? "M-13 57L0 35l13 22z" : "M0 57a10.500 10.500 0 1 1 .01 0z"} />` : null}
        <path d="M-38 58h76q-8 12-38 12t-38-12z" />
      </g>`,
      )}
    </svg>
    <dl class="futures">
      ${[1, 0].map(
        (side) => html`<div class=${classes(`side-${side}`, chosen === side && "chosen")}>
        <dt>${game === "ulam" ? "if" : "if it is"} ${sides[side]}</dt>
        <dd class=${classes("figure", scale.weight.length > 6 && "long")} data-testid="future-${side}">${weights ? num(weights[side]) : "–"}${
          weights &&
          game !== "randomized" &&
          scale.q > 0 &&
          (serves(game, seat, weights[side], target)
            ? html`<span class="good" role="img" aria-label="meets the goal">✓</span>`
            : html`<span class="bad" role="img" aria-label="misses the goal">✗</span>`)
        }</dd>
      </div>`,
      )}
    </dl>
    <p class="gap faint small">${weights && (gap ? html`off by ${num(size)}` : "level")}</p>
    <p class="goal">
      ${goal(game, seat, scale.q, num(target))}
      ${seat === "carol" && game !== "randomized" && weights?.every((weight) => !serves(game, seat, weight, target)) && " Neither does, so here only the solver can tell them apart."}
      ${scale.q > 0 && html` <span class="faint small" title="${short(target)} is 2^${scale.q - 1}">(Both are W<sub>${scale.q - 1}</sub>.)</span>`}
    </p>
  </div>`;
}
