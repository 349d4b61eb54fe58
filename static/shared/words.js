import { counted, short } from "./numbers.js";

const VOTES = { sides: ["0", "1"], lanes: ["says 0", "says 1"], slip: "mistake" };

/** Each game's own vocabulary. @type {Record<string, any>} */
export const WORDS = {
  prediction: {
    ...VOTES,
    title: "Prediction",
    score: "Mistakes",
    unit: "mistake",
    paul: "adversary",
    carol: "predictor",
  },
  randomized: { ...VOTES, title: "Randomized", score: "Loss", unit: "loss", paul: "adversary", carol: "predictor" },
  ulam: {
    title: "Ulam",
    score: "Questions",
    unit: "question",
    slip: "lie",
    sides: ["no", "yes"],
    lanes: ["not in the set", "in the set"],
    paul: "questioner",
    carol: "liar",
  },
};

export const NAMES = { paul: "Paul", carol: "Carol" };

/** @param {Seat} seat @returns {Seat} */
export const other = (seat) => (seat === "paul" ? "carol" : "paul");

/** "7 mistakes", or "a loss of 3.5". @param {Variant} game @param {Score} score */
export const scored = (game, score) =>
  game === "randomized" ? `a loss of ${short(score)}` : counted(score, WORDS[game].unit);

/** "16 chips, 1 mistake allowed". @param {Settings} settings */
export function described({ game, bins }) {
  const chips = bins.slice(1).some(Number) ? `bins ${bins.map(short).join(" · ")}` : counted(bins[0], "chip");
  return `${chips}, ${counted(bins.length - 1, WORDS[game].slip)} allowed`;
}

/** @param {number} seconds since 1970 */
export const dated = (seconds) =>
  new Date(seconds * 1000).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
