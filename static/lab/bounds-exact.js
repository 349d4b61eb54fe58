// The chart's exact values, which the solver fills in after the papers' bounds are drawn.
import { useStateFor } from "../shared/hooks.js";
import { inBatches, useJob } from "./study.js";

// The server's levels of effort: a glance at every point, a second look at the hard ones, and a long one on request.
const [GLANCE, SECOND_LOOK, LONG_LOOK] = [0, 1, 2];
// The second look stops after this many calls.
const PATIENCE = 20;

/** @param {BoundsPoint} point */
export const unsettled = ({ lower, upper }) => lower < upper;

/** @param {BoundsPoint} point */
export const startOf = ({ chips, lies }) => ({ chips, lies });

/** Search the unsettled ones of `points`, and yield them all after each call.
 * @param {BoundsPoint[]} points @param {number} effort @param {AbortSignal} unwanted */
async function* narrowed(points, effort, unwanted) {
  const waiting = points.filter(unsettled);
  let known = points;
  let calls = 0;
  for await (const results of inBatches("/api/lab/exact", waiting.map(startOf), { effort }, unwanted)) {
    const found = new Map(results.map((result) => [waiting.shift(), result]));
    known = known.map((point) => {
      const result = found.get(point) ?? point;
      return result.upper - result.lower < point.upper - point.lower ? result : point;
    });
    yield known;
    if (effort === SECOND_LOOK && ++calls === PATIENCE) return;
  }
}

/** @param {BoundsChart} chart */
export function useExact(chart) {
  const [points, setPoints] = useStateFor(chart, chart.points);
  const [long, setLong] = useStateFor(chart, false);
  /** @param {AbortSignal} unwanted */
  async function search(unwanted) {
    let known = points;
    for (const effort of long ? [LONG_LOOK] : [GLANCE, SECOND_LOOK]) {
      for await (known of narrowed(known, effort, unwanted)) setPoints(known);
    }
  }
  return { points, ...useJob(search, [chart, long]), searchLonger: long ? undefined : () => setLong(true) };
}
