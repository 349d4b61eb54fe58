// Why par is what it is: what Paul can do, why he can do no better, and the file that proves both.
import { download } from "../shared/download.js";
import { between, typeset } from "../shared/numbers.js";
import { ask, useAction, useAnswer } from "../shared/requests.js";
import { html, Problem, useState } from "../shared/ui.js";

/** @import { TableState } from "./table-state.js" */

/** @param {TableState} table */
const startOf = ({ settings: { game, bins, rounds } }) => ({ game, bins, rounds });

/** @param {{table: TableState}} props */
function ProofFile({ table }) {
  const [proved, setProved] = useState("");
  const { run, busy, problem } = useAction(async () => {
    /** @type {Certificate} */
    const file = await ask("/api/certificate", startOf(table));
    download("chipgame-proof.json", "application/json", file.text);
    setProved(between(file));
  });
  // The file holds Paul's moves, so it is a hint.
  const hintsAreFree = table.seats.length && table.shows("hints") && !table.player.beforeHint;
  if (table.playback.head.turn && !hintsAreFree) return html`<p>The proof can be downloaded after the game.</p>`;
  const receipt = html`
    <p role="status">The file proves that par is ${proved}. Check it with <code>chipgame verify</code>.</p>`;
  return html`
    <button type="button" aria-busy=${busy} onClick=${run}>
      ${busy ? "Writing the proof…" : "Download the proof"}
    </button>
    ${proved && receipt}
    <${Problem} text=${problem} />`;
}

/** @param {{table: TableState}} props */
function Halves({ table }) {
  const { answer, problem, retry } = useAnswer("/api/why", startOf(table));
  if (problem) return html`<${Problem} text=${problem} onRetry=${retry} />`;
  return html`
    <p role="status" data-testid="why">${answer ? typeset(answer.sentences.join(" ")) : "Working it out…"}</p>
    ${answer?.hasFile && html`<${ProofFile} table=${table} />`}`;
}

/** @param {{table: TableState}} props */
export function Why({ table }) {
  const [asked, setAsked] = useState(false);
  return html`
    <span class="par-proof">
      <button type="button" aria-expanded=${asked} onClick=${() => setAsked(!asked)}>Why?</button>
      ${asked && html`<${Halves} table=${table} />`}
    </span>`;
}
