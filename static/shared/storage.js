// What this browser remembers. Where storage is blocked or full, it lasts until the page is left.

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} key @returns {string | null} */
export function recall(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Returns whether it will outlast the page. @param {string} key @param {string} text */
export function remember(key, text) {
  try {
    localStorage.setItem(key, text);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, text);
    return false;
  }
}
