// Paul's split while he is still making it. Nothing here talks to the server.
import { useStateFor } from "../shared/hooks.js";
import { useMemo } from "../shared/ui.js";

/** The chips that say 1: a count for each bin and for those that are out, and their names where they are drawn.
 * @typedef {{counts: bigint[], ones: Set<string>}} Choice */
/** @typedef {ReturnType<typeof useDraft>} Draft */

/** The chips' numbers, from the edges of their ranges. @param {string[]} edges */
export function chipsOf(edges) {
  const chips = [];
  for (let index = 0; index < edges.length; index += 2) {
    for (let chip = BigInt(edges[index]); chip < BigInt(edges[index + 1]); chip++) chips.push(`${chip}`);
  }
  return chips;
}

/** @param {Division} division @returns {Choice} */
export const choiceOf = ({ split, ones }) => ({ counts: split.map(BigInt), ones: new Set(chipsOf(ones)) });

/** A split given as counts takes the lowest numbers. @param {Position} position @param {(string | bigint)[]} split @returns {Choice} */
export function lowest({ names, bins }, split) {
  const counts = [...split.map(BigInt), 0n].slice(0, bins.length + 1);
  return { counts, ones: new Set(names.flatMap((edges, bin) => chipsOf(edges).slice(0, Number(counts[bin])))) };
}

/** @param {Position} position @param {unknown} turn a value that changes with every new split to make */
export function useDraft(position, turn) {
  const held = [...position.bins, position.out].map(BigInt);
  const names = useMemo(() => position.names.map(chipsOf), [position]);
  const [choice, setChoice] = useStateFor(
    turn,
    /** @type {Choice} */ ({ counts: held.map(() => 0n), ones: new Set() }),
  );
  const { counts, ones } = choice;

  /** @param {number} bin @param {bigint} count */
  function setCount(bin, count) {
    if (count < 0n || count > held[bin]) return;
    const chips = names[bin] ?? [];
    const ranked = [...chips.filter((chip) => ones.has(chip)), ...chips.filter((chip) => !ones.has(chip))];
    const next = new Set(ones);
    for (const [rank, chip] of ranked.entries()) next[rank < count ? "add" : "delete"](chip);
    setChoice({ counts: counts.with(bin, count), ones: next });
  }

  return {
    choice,
    held,
    setCount,
    /** @param {number} bin @param {number} side @param {string} [chip] */
    place(bin, side, chip) {
      const count = counts[bin] + (side ? 1n : -1n);
      if (chip === undefined) return setCount(bin, count);
      if (ones.has(chip) === Boolean(side)) return;
      const next = new Set(ones);
      next[side ? "add" : "delete"](chip);
      setChoice({ counts: counts.with(bin, count), ones: next });
    },
    /** @param {(string | bigint)[]} split */
    load: (split) => setChoice(lowest(position, split)),
    /** The draft as a move. Chips go by name where all of them have one. @returns {Move} */
    move: () =>
      counts.every((count, bin) => !count || names[bin]) ? { chips: [...ones] } : { split: counts.map(String) },
  };
}
