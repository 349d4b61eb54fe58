// A game's steps, laid out as the moments that the board shows one after another.

/** In a "hop", `position` is new and the rest is the old round's.
 * @typedef {object} Moment
 * @property {"rest" | "split" | "prediction" | "verdict" | "hop"} kind
 * @property {number} plies how many steps it takes to get here
 * @property {number} round
 * @property {Position} position
 * @property {Division} [division]
 * @property {Partial<Record<Seat, Reason & {round: number}>>} said each bot's latest reason */
/** @typedef {Moment & Turn & Pick<Step, "prediction" | "costs" | "costlier" | "outcome" | "cost">} Beat */

/** How long each kind of beat stays before the next, in milliseconds. */
export const HOLD = { rest: 0, split: 750, prediction: 350, verdict: 420, hop: 600 };

/** @param {Beat} last @param {Step} step */
function saidAfter({ said, turn, round }, { reason, position }) {
  // Paul's reason for an outcome is routine, and would push aside his reason for the split.
  const routine = position && turn === "paul";
  return reason && turn && !routine ? { ...said, [turn]: { ...reason, round } } : said;
}

/** @param {Beat} last @param {Step} step @returns {Beat[]} */
function beatsAfter(last, step) {
  const { phase, turn, stopped, position, prediction, costs, costlier, outcome, cost } = step;
  const next = { phase, turn, stopped, plies: last.plies + 1, said: saidAfter(last, step) };
  if (step.split) return [{ ...last, ...next, kind: "split", division: /** @type {Division} */ (step) }];
  if (!position) return [{ ...last, ...next, kind: "prediction", prediction, costs, costlier }];
  return [
    { ...last, ...next, kind: "verdict", outcome, cost },
    { ...last, ...next, kind: "hop", outcome, cost, position },
    { ...next, kind: "rest", round: turn ? last.round + 1 : last.round, position },
  ];
}

/** @param {GameView} view @returns {Beat[]} */
export function beatsOf({ opening, steps }) {
  /** @type {Beat[]} */
  const beats = [{ ...opening, kind: "rest", plies: 0, round: 1, said: {} }];
  for (const step of steps) beats.push(...beatsAfter(beats[beats.length - 1], step));
  return beats;
}

/** The moves of the round so far, by counts. @param {Beat} beat @returns {Move[]} */
export function movesOfRound({ division, prediction }) {
  const split = division ? [{ split: division.split.slice(0, -1) }] : [];
  return prediction === undefined ? split : [...split, { prediction }];
}
