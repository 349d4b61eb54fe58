// Every game's words and controls, in the order that people are offered them. A new game is one line here.
import { hedge } from "./hedge.js";
import { horizon } from "./horizon.js";
import { prediction } from "./prediction.js";
import { randomized } from "./randomized.js";
import { ulam } from "./ulam.js";

/** @type {Record<Variant, GameModule>} */
export const GAMES = { prediction, ulam, randomized, horizon, hedge };
