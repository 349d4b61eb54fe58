// A position and a split, as the columns that the board draws.
import { counted, num } from "../shared/numbers.js";
import { html } from "../shared/ui.js";
import { WORDS } from "../shared/words.js";
import { chipsOf } from "./draft.js";

/** @import { Column, Lane } from "./board.js" */
/** @import { Choice } from "./draft.js" */

/** @param {Variant} game @returns {Lane[]} */
export const lanesOf = (game) => [1, 0].map((side) => ({ side, label: WORDS[game].lanes[side] }));

/** @param {number} bin @param {number} lies @param {string} slip */
export function binHeading(bin, lies, slip) {
  if (bin > lies) return { name: "Out", out: true };
  return { name: html`B<sub>${bin}</sub>`, note: bin ? counted(bin, slip) : `no ${slip}s` };
}

/** `hopped` is the outcome, if the chips have hopped since `choice` was made.
 * @param {{position: Position, game: Variant, choice?: Choice, scale?: Scale | null, hearsOut?: boolean,
 *   fixed?: boolean, hopped?: number}} view
 * @returns {Column[]} */
export function columnsOf({ position, game, choice, scale, hearsOut, fixed, hopped }) {
  const lies = position.bins.length - 1;
  return [...position.bins, position.out].map((text, bin) => {
    const held = BigInt(text);
    const chips = position.names[bin] ? chipsOf(position.names[bin]) : null;
    const foot =
      scale &&
      (bin > lies
        ? html`<i><i>at </i></i>q=${scale.q}`
        : html`<i>each <i>weighs </i></i><b>${num(scale.each[bin])}</b>`);
    const heading = { ...binHeading(bin, lies, WORDS[game].slip), foot };
    if (bin > lies && !hearsOut) return { ...heading, cells: [{ count: held, chips }] };
    const ones = chips?.filter((chip) => choice?.ones.has(chip)) ?? null;
    const zeros = chips?.filter((chip) => !choice?.ones.has(chip)) ?? null;
    // After a hop, the chips that say 1 are where they were if 1 was right, and one bin on if not.
    const piled = choice?.counts[hopped === 0 ? bin - 1 : bin] ?? 0n;
    const count = ones ? BigInt(ones.length) : piled;
    return {
      ...heading,
      cells: [
        { count, chips: ones },
        { count: held - count, chips: zeros },
      ],
      slots: fixed ? chips : null,
    };
  });
}
