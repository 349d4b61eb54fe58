// Choosing a table and sending it. The server keeps nothing, so each new question sends the file again.
import { address, classes, given, html, useEffect, useState } from "../shared/ui.js";

/** `share` is null while it is not known. @typedef {{doing: string, share: number | null}} Progress */

/** The answer's last line of JSON, with any `csv` that follows it.
 * @param {File} file @param {Record<string, unknown>} options @param {(progress: Progress) => void} report
 * @param {AbortSignal} signal @returns {Promise<any>} */
export function send(file, options, report, signal) {
  if (file.size > given.mostBytes) {
    const sizes = [given.mostBytes, file.size].map((bytes) => Math.ceil(bytes / 2 ** 20));
    return Promise.resolve({
      ok: false,
      error: `A table can be at most ${sizes[0]} MB, and this one is ${sizes[1]} MB.`,
    });
  }
  return new Promise((resolve) => {
    // fetch cannot tell how much of a body has gone.
    const request = new XMLHttpRequest();
    /** @type {object | undefined} */
    let answer;
    let read = 0;
    const readLines = () => {
      while (!answer && request.getResponseHeader("Content-Type")?.includes("json")) {
        const end = request.responseText.indexOf("\n", read);
        if (end < 0) return;
        const line = JSON.parse(request.responseText.slice(read, end));
        read = end + 1;
        if ("ok" in line) answer = line;
        else report({ doing: line.progress === null ? "Waiting for a turn" : "Calculating", share: line.progress });
      }
    };
    request.upload.onprogress = ({ loaded, total }) => report({ doing: "Uploading", share: loaded / total });
    request.onprogress = readLines;
    request.onload = request.onerror = ({ type }) => {
      readLines();
      const error = "The table did not get through. Check the connection, or choose the file again if it has changed.";
      resolve(answer && type === "load" ? { ...answer, csv: request.responseText.slice(read) } : { ok: false, error });
    };
    signal.onabort = () => request.abort();
    request.open("POST", address("/api/lab/table", { ...options, name: file.name }));
    request.send(file);
    report({ doing: "Uploading", share: 0 });
  });
}

/** A file may be dropped anywhere on the page. @param {{onFile: (file: File) => void, children: Drawing}} props */
export function Drop({ onFile, children }) {
  const [over, setOver] = useState(false);
  useEffect(() => {
    const { body } = document;
    body.ondragover =
      body.ondragleave =
      body.ondrop =
        (event) => {
          if (!event.dataTransfer?.types.includes("Files")) return;
          event.preventDefault();
          setOver(event.type === "dragover");
          if (event.type === "drop" && event.dataTransfer.files.length) onFile(event.dataTransfer.files[0]);
        };
  });
  /** @param {{currentTarget: HTMLInputElement}} event */
  const chosen = ({ currentTarget: input }) => {
    if (input.files?.length) onFile(input.files[0]);
    // A mended file of the same name must count as a change.
    input.value = "";
  };
  return html`<div class=${classes("row drop", over && "over")}>
    <label class="button primary">Choose a table<input type="file" class="unseen" accept=".csv,.tsv,.txt,.xlsx,.xlsm" onChange=${chosen} /></label>
    ${children}
  </div>`;
}
