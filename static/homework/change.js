import { ask, useAction } from "../shared/requests.js";
import { given } from "../shared/ui.js";

export const API = `/api/homework/${given.id}`;

/** One of the teacher's changes to her set. `then` is given the answer.
 * @param {string} path @param {(answer: any) => void} then */
export const useChange = (path, then) =>
  useAction(async (/** @type {object} */ fields) => then(await ask(`${API}/${path}`, fields)));
