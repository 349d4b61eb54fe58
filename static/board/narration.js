// The game in words: for the line above the board, and for a screen reader.
import { approximate, counted, short, sum } from "../shared/numbers.js";
import { NAMES, WORDS } from "../shared/words.js";

/** @import { Beat } from "./beats.js" */

/** @param {Position} position @param {Variant} game */
export function positionInWords({ bins, out }, game) {
  const held = bins.flatMap((count, bin) =>
    count === "0" ? [] : [`${counted(count, "chip")} with ${counted(bin, WORDS[game].slip)}`],
  );
  return `${held.join(", ")}${out === "0" ? "" : `, and ${short(out)} out`}.`;
}

/** @param {Division} division @param {Variant} game */
export function splitInWords({ split }, game) {
  const taken = split.slice(0, -1).flatMap((count, bin) => (count === "0" ? [] : [`${short(count)} from B${bin}`]));
  return `${WORDS[game].lanes[1].replace(/^./, (letter) => letter.toUpperCase())}: ${taken.join(", ") || "none"}.`;
}

/** @param {Score} prediction @param {Variant} game */
export const predicted = (prediction, game) =>
  game === "randomized" ? `${Number((100 * approximate(prediction)).toFixed(1))}% on 1` : `${prediction}`;

/** How a round came out. @param {Beat} beat @param {Variant} game @param {Seat[]} seats */
export function verdictInWords({ prediction = 0, outcome = 0, cost = 0, division, position }, game, seats) {
  const carol = seats.join() === "carol" ? "You" : "Carol";
  const still = `${division?.futures[outcome]}` === `${position.bins}`;
  if (game === "ulam") {
    const effect = still
      ? "No chip moves: a question must divide them."
      : `For the chips ${WORDS.ulam.lanes[1 - outcome]}, that is a lie.`;
    return `${carol} said ${WORDS.ulam.sides[outcome]}. ${effect}`;
  }
  const result = game === "randomized" ? `a loss of ${short(cost)}` : cost ? "a mistake" : "no mistake";
  const effect = still ? "Every chip was right, so none moves." : `Chips that said ${1 - outcome} move on.`;
  return `${carol} predicted ${predicted(prediction, game)} and it was ${outcome}: ${result}. ${effect}`;
}

/** What happens next. @param {Beat} beat @param {Variant} game @param {Seat[]} seats */
export function prompt({ phase, turn, prediction = 0, position, round }, game, seats) {
  if (!turn) return "The game is over.";
  if (!seats.includes(turn)) {
    const act =
      phase === "split"
        ? "split the chips"
        : game === "ulam"
          ? "answer"
          : phase === "prediction"
            ? "predict"
            : "pick the outcome";
    return `${phase === "outcome" && game !== "ulam" ? `Carol predicts ${predicted(prediction, game)}. ` : ""}${NAMES[turn]} to ${act}.`;
  }
  if (phase !== "outcome" && sum(position.bins.map(BigInt)) === 1n) {
    const spare = counted(position.bins.length - 1 - position.bins.indexOf("1"), "mistake");
    const advice = phase === "split" ? "Choose its vote." : "Back it fully, or Paul can make you pay for ever.";
    return `The last chip has ${spare} to spare. ${advice}`;
  }
  if (phase === "split") {
    const how = position.names.length && sum(position.bins.map(BigInt)) < 100n ? "Tap or drag chips" : "Move chips";
    return game === "ulam"
      ? `${how} into the set, then ask: is your number one of these?`
      : `${how} to choose which say 1.`;
  }
  if (game === "ulam")
    return round === 1
      ? "Paul asks: is your number in the set? You need not have one in mind."
      : "Is your number in the set?";
  if (phase === "outcome") return `Carol predicts ${predicted(prediction, game)}. Pick the outcome.`;
  return game === "randomized" ? "The chips have voted. How likely is 1?" : "The chips have voted. Your prediction?";
}

/** @param {number} count */
const times = (count) => ["once", "twice"][count - 1] ?? `${count} times`;

/** A seat's job, for its first round. @param {Variant} game @param {Seat} seat @param {number} lies */
export function briefing(game, seat, lies) {
  const rule = `Each chip is an expert, and is out once it has been wrong ${lies ? `more than ${times(lies)}` : "once"}.`;
  if (game === "ulam") {
    const lying = `${seat === "paul" ? "Carol" : "You"} may ${lies ? `lie ${times(lies)}` : "not lie"}.`;
    const job =
      seat === "paul"
        ? "Get down to one chip in as few questions as you can."
        : "Keep two chips in for as long as you can.";
    return `Each chip is a number that could be the secret. ${lying} ${job}`;
  }
  if (seat === "paul")
    return `${rule} You control their votes and the outcome. Make Carol ${game === "randomized" ? "lose as much" : "wrong as often"} as you can, but one chip must stay in.`;
  return game === "randomized"
    ? `${rule} Paul picks the outcome after he sees your probability, and you lose the distance to it. Lose as little as you can.`
    : `${rule} Paul will make you wrong whenever he can, but the chips you side with go down with you. Your job is to run him out of chips.`;
}
