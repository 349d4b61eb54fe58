// Carol's stake while she is still making it. It is always whole: what one bin gains, the others give up.
import { approximate, sum } from "../../shared/numbers.js";

export const COINS = 100;

/** The same on every chip. @param {string[]} bins @returns {{stake: Score[]}} */
export function evenStake(bins) {
  const chips = sum(bins.map(BigInt));
  return { stake: bins.map((held) => `${held}/${chips}`) };
}

/** The stake with `coins` on one bin, and the rest shared among the other bins as they were.
 * @param {string[]} bins @param {Score[]} stake @param {number} bin @param {number} coins @returns {Move} */
export function withCoins(bins, stake, bin, coins) {
  /** @param {number[]} amounts */
  const others = (amounts) => amounts.map((amount, at) => (at === bin ? 0 : amount));
  const weights = [others(stake.map(approximate)), others(bins.map(Number))].find((each) => each.some(Boolean));
  if (!weights) return { stake };
  const own = Math.min(Math.max(Math.round(coins), 0), COINS);
  const total = weights.reduce((one, another) => one + another);
  let [passed, dealt] = [0, 0];
  const shares = weights.map((weight, at) => {
    passed += weight;
    const share = Math.round((passed / total) * (COINS - own)) - dealt;
    dealt += share;
    return at === bin ? own : share;
  });
  return { stake: shares.map((share) => `${share}/${COINS}`) };
}
