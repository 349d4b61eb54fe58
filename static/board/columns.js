// A position and a split, as the columns that the board draws.
import { GAMES } from "../games/index.js";
import { counted, num } from "../shared/numbers.js";
import { html } from "../shared/ui.js";
import { chipsOf } from "./draft.js";

/** @import { Cell, Column, Lane } from "./board.js" */
/** @import { Choice } from "./draft.js" */

/** @param {Variant} game @returns {Lane[]} */
export const lanesOf = (game) => [1, 0].map((side) => ({ side, label: GAMES[game].lanes[side] }));

/** @param {number} bin @param {number} lies @param {string} slip */
export function binHeading(bin, lies, slip) {
  if (bin > lies) return { name: "Out", out: true };
  return { name: html`B<sub>${bin}</sub>`, note: bin ? counted(bin, slip) : `no ${slip}s` };
}

/** @param {Scale} scale @param {number} bin */
function footOf({ q, each }, bin) {
  if (bin >= each.length) return html`<i><i>at </i></i>q=${q}`;
  return html`<i>each <i>weighs </i></i><b>${num(each[bin])}</b>`;
}

/** A bin's chips, by lane. `piled` is how many say 1, where they have no names.
 * @param {Cell} all @param {Choice | undefined} choice @param {bigint} piled @returns {Cell[]} */
function divided({ count, chips }, choice, piled) {
  const ones = chips?.filter((chip) => choice?.ones.has(chip)) ?? null;
  const zeros = chips?.filter((chip) => !choice?.ones.has(chip)) ?? null;
  const taken = ones ? BigInt(ones.length) : piled;
  return [
    { count: taken, chips: ones },
    { count: count - taken, chips: zeros },
  ];
}

/** `hopped` is the outcome, if the chips have hopped since `choice` was made.
 * @param {{position: Position, game: Variant, choice?: Choice, scale?: Scale | null, hearsOut?: boolean,
 *   fixed?: boolean, hopped?: number}} view
 * @returns {Column[]} */
export function columnsOf({ position, game, choice, scale, hearsOut, fixed, hopped }) {
  const lies = position.bins.length - 1;
  return [...position.bins, position.out].map((held, bin) => {
    const all = { count: BigInt(held), chips: position.names[bin] ? chipsOf(position.names[bin]) : null };
    const heading = { ...binHeading(bin, lies, GAMES[game].slip), foot: scale && footOf(scale, bin) };
    if (bin > lies && !hearsOut) return { ...heading, cells: [all] };
    // After a hop, the chips that say 1 are where they were if 1 was right, and one bin on if not.
    const piled = choice?.counts[hopped === 0 ? bin - 1 : bin] ?? 0n;
    return { ...heading, cells: divided(all, choice, piled), slots: fixed ? all.chips : null };
  });
}
