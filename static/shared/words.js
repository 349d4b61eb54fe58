import { GAMES } from "../games/index.js";
import { counted, short } from "./numbers.js";

/** "16 chips, 1 mistake allowed". @param {{game: Variant, bins: string[], rounds?: number | null}} settings */
export function described({ game, bins, rounds }) {
  const chips = bins.slice(1).some(Number) ? `bins ${bins.map(short).join(" · ")}` : counted(bins[0], "chip");
  if (rounds) return `${chips}, ${counted(rounds, "round")}`;
  return `${chips}, ${counted(bins.length - 1, GAMES[game].slip)} allowed`;
}

/** @param {number} seconds since 1970 */
export const dated = (seconds) =>
  new Date(seconds * 1000).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
