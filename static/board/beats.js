// A game's steps, laid out as the moments that the board shows one after another.

/** `plies` is how many steps it takes to get here. In a "hop", `position` is new and the rest is the old round's.
 * @typedef {{kind: "rest" | "split" | "prediction" | "verdict" | "hop", plies: number, round: number,
 *   phase: Phase, turn: Seat | null, position: Position, division?: Division, prediction?: Score,
 *   outcome?: number, cost?: Score, said: Partial<Record<Seat, Reason & {round: number}>>}} Beat */

/** How long each kind of beat stays before the next, in milliseconds. */
export const HOLD = { rest: 0, split: 750, prediction: 350, verdict: 420, hop: 600 };

/** @param {GameView} game @returns {Beat[]} */
export function beatsOf({ opening, steps }) {
  /** @type {Beat[]} */
  const beats = [{ ...opening, kind: "rest", plies: 0, round: 1, said: {} }];
  steps.forEach((step, index) => {
    const last = beats[beats.length - 1];
    const { phase, turn, reason, position } = step;
    // Paul's reason for an outcome is routine, and would push aside his reason for the split.
    const speaks = reason && last.turn && !(position && last.turn === "paul");
    const next = {
      ...last,
      phase,
      turn,
      plies: index + 1,
      said: speaks ? { ...last.said, [`${last.turn}`]: { ...reason, round: last.round } } : last.said,
    };
    if (step.split) beats.push({ ...next, kind: "split", division: /** @type {Division} */ (step) });
    else if (!position) beats.push({ ...next, kind: "prediction", prediction: step.prediction });
    else {
      const settled = { ...next, outcome: step.outcome, cost: step.cost };
      const round = last.round + Number(phase !== "over");
      beats.push(
        { ...settled, kind: "verdict" },
        { ...settled, kind: "hop", position },
        { kind: "rest", plies: index + 1, round, phase, turn, position, said: next.said },
      );
    }
  });
  return beats;
}
