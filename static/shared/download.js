// Hands the visitor a file that the page holds.

/** @param {string} name @param {string} type @param {BlobPart} content */
export function download(name, type, content) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
