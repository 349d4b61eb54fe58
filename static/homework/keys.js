// The key of a student's private link. This browser remembers it, and keeps it out of the address bar.
import { recall, remember } from "../shared/storage.js";
import { given } from "../shared/ui.js";

const NAME = `chipgame.homework.${given.outline.id}`;

/** Where storage is blocked, the address keeps it for a reload. @param {string} key empty to forget it */
export function keepKey(key) {
  const hash = remember(NAME, key) || !key ? "" : `#${key}`;
  history.replaceState(history.state, "", location.pathname + location.search + hash);
}

export const heldKey = () => location.hash.slice(1) || (recall(NAME) ?? "");

/** The same key for each attempt at one start, so that a lost answer makes no second entry.
 * @template T @param {string} number @param {(key: string) => Promise<T>} start */
export async function withNewKey(number, start) {
  const name = `${NAME}.starting.${number}`;
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const key = recall(name) || Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  remember(name, key);
  await start(key);
  remember(name, "");
  return key;
}
