import { Chart } from "../shared/chart.js";
import { useStateFor } from "../shared/hooks.js";
import { counted, short } from "../shared/numbers.js";
import { address, html, Problem, useEffect, useRef, useState } from "../shared/ui.js";
import { ColumnForm } from "./columns.js";
import { download, LINES, Part, useChoices } from "./parts.js";
import { Replay } from "./replay.js";
import { Drop, send } from "./upload.js";

/** @import { Progress } from "./upload.js" */

const EXAMPLE = "example.csv";
const GUESSED = { outcome: "", experts: "", lies: "" };

/** What a table must look like. */
export const Shape = () => html`<div class="halves">
  <div class="stack">
    <p>A CSV or xlsx file of up to 100 MB, with a row for each round, a column for each expert, and a column for what really happened.</p>
    <p class="faint">A cell may be 0 or 1, yes or no, true or false, or a probability. An empty cell or ? is no vote. The file is deleted from the server as soon as it has been run.</p>
  </div>
  <table class="small sample"><caption class="eyebrow">For example</caption>
    <thead><tr>${["day", "radar", "almanac", "outcome"].map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
    <tbody>${["Mon 0.8 yes yes", "Tue 0.3 ? no", "Wed 0.6 no no"].map((row) => html`<tr>${row.split(" ").map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
  </table>
</div>`;

/** @param {number} mistakes */
const figure = (mistakes) => mistakes.toLocaleString("en", { maximumFractionDigits: 2 });

/** @param {{table: TableComparison, run: TableRun, onChoose: (algorithm: string) => void, onExport: () => void}} props */
function Scores({ table, run, onChoose, onExport }) {
  const { chart, runs, broken_at: brokenAt } = table;
  /** @param {number[]} made */
  const over = (made) => chart.rounds.map((round, index) => [round, made[index]]);
  const series = [
    ...runs.map(({ algorithm, title }) => ({
      name: title,
      ...LINES[algorithm],
      points: over(chart.mistakes[algorithm]),
    })),
    { name: "the best expert so far", colour: "var(--ink)", width: 1.5, points: over(chart.best_expert) },
  ];
  if (run.bound !== null) {
    const points = over(chart.rounds.map(() => Number(run.bound)));
    series.push({ name: `${run.title}'s guarantee`, colour: "var(--bad)", width: 1.5, points });
  }
  const top = 1.04 * Math.max(1, ...series.map(({ points }) => points[points.length - 1][1]));
  /** @param {import("../shared/chart.js").Axis} x @param {import("../shared/chart.js").Axis} y */
  const marks = (x, y) =>
    brokenAt &&
    html`<path d="M${x(brokenAt)} ${y(0)}V${y(top)}" stroke="var(--bad)" stroke-dasharray="4 4" />
    <text x=${x(brokenAt)} y=${y(top)} dy="1em" ...${2 * brokenAt > table.rounds ? { dx: -6, "text-anchor": "end" } : { dx: 6 }}>k is broken</text>`;
  return html`<section class="card stack">
    <div class="row spread">
      <h2>Mistakes over ${counted(table.rounds, "round")}</h2>
      <button type="button" onClick=${onExport}>Export the predictions</button>
    </div>
    <${Chart} label="Each algorithm's mistakes so far, beside the best expert's" series=${series} height=${17} ys=${[0, top]}
      xTitle="round" xLabel=${short} yLabel=${short} marks=${marks} />
    <table class="scores">
      <thead><tr><th scope="col">Choose one to replay</th><th scope="col">Mistakes</th><th scope="col">Guarantee for k = ${short(table.lies)}</th></tr></thead>
      <tbody>
        ${runs.map(
          ({ algorithm, title, mistakes, bound }) => html`<tr>
          <th scope="row"><label><input type="radio" name="algorithm" checked=${algorithm === run.algorithm} onChange=${() => onChoose(algorithm)} />${title}</label></th>
          <td>${figure(mistakes)}</td><td>${bound === null ? "none" : figure(bound)}</td>
        </tr>`,
        )}
        <tr><th scope="row">Best expert: <bdi>${table.best_expert}</bdi></th><td>${figure(table.best_expert_mistakes)}</td><td></td></tr>
      </tbody>
    </table>
    <ul class="notes">
      ${table.notes.map((note) => html`<li>${note}</li>`)}
      <li>Binning predicts a probability, so its mistakes are the number to expect.</li>
    </ul>
  </section>`;
}

/** `first` is a file that was chosen before this part was shown. @param {{first?: File}} props */
export function Experts({ first }) {
  const [choices, choose] = useChoices({ table: first?.name ?? "", ...GUESSED, algorithm: "bw" });
  const { outcome, experts, lies } = choices;
  const [file, setFile] = useState(first);
  const [table, setTable] = useStateFor(file, /** @type {TableComparison | null} */ (null));
  const [columns, setColumns] = useStateFor(file, /** @type {TableColumn[]} */ ([]));
  const [progress, setProgress] = useState(/** @type {Progress | null} */ (null));
  const [problem, setProblem] = useState("");
  const [attempt, setAttempt] = useState(0);
  const sending = useRef(new AbortController());

  const stop = () => {
    sending.current.abort();
    setProgress(null);
  };
  /** @param {{start?: number, export?: number}} [extra] */
  const run = async (extra) => {
    if (!file) return;
    stop();
    setProblem("");
    sending.current = new AbortController();
    const answer = await send(file, { outcome, experts, lies, ...extra }, setProgress, sending.current.signal);
    setProgress(null);
    if (answer.columns) setColumns(answer.columns);
    if (!answer.ok) setProblem(answer.error);
    else if (extra?.export) download(`${file.name.replace(/\.\w+$/, "")}-predictions.csv`, "text/csv", answer.csv);
    else setTable(answer);
  };
  useEffect(() => {
    // Results for other choices must not stay up, or be taken for these.
    setTable(null);
    run();
  }, [file, attempt]);
  /** A mended file keeps the choices that were made for it, and any other starts afresh. @param {File} next */
  const take = (next, source = next.name) => {
    choose({ table: source, ...(choices.table && choices.table !== source && GUESSED) });
    setFile(next);
  };
  const loadExample = () =>
    fetch(address(`/static/lab/${EXAMPLE}`))
      .then(async (response) => take(new File([await response.blob()], EXAMPLE), "example"))
      .catch(() => setProblem("The example did not load. Check the connection, and try again."));
  useEffect(() => {
    if (choices.table === "example") loadExample();
  }, []);
  /** @param {import("./columns.js").TableOptions} options */
  const rerun = (options) => {
    choose(options);
    setAttempt(attempt + 1);
  };

  const chosen = table && (table.runs.find(({ algorithm }) => algorithm === choices.algorithm) ?? table.runs[0]);
  return html`<${Part} name="experts">
    <p class="faint">Who should you believe? Five algorithms follow your experts round by round, each with a promise about how far it can fall behind the best.</p>
    <${Drop} onFile=${take}>
      <button type="button" onClick=${loadExample}>Try the example</button>
      <span>${file ? html`<b><bdi>${file.name}</bdi></b>` : "or drop a CSV or xlsx file anywhere on this page"}</span>
    <//>
    ${!file && choices.table && choices.table !== "example" && html`<p class="notice">Tables are not kept. Choose <b><bdi>${choices.table}</bdi></b> again to see this run.</p>`}
    ${!file && html`<div class="card"><${Shape} /></div>`}
    <div class="pinned news">
      ${
        progress &&
        html`<div class="row notice working">
        <b id="doing" role="status">${progress.doing}</b>
        <progress key=${progress.doing} aria-labelledby="doing" value=${progress.share ?? undefined}></progress>
        <span>${progress.share !== null && `${Math.floor(100 * progress.share)}%`}</span>
        <button type="button" onClick=${stop}>Stop</button>
      </div>`
      }
      <${Problem} text=${problem} />
    </div>
    ${
      file &&
      (columns.length > 0 || !progress) &&
      html`<div class="beside">
      ${table && html`<${Scores} table=${table} run=${chosen} onChoose=${(/** @type {string} */ algorithm) => choose({ algorithm })} onExport=${() => run({ export: 1 })} />`}
      ${!table && html`<div class="card"><${Shape} /></div>`}
      <${ColumnForm} key=${file.name} columns=${columns} lies=${lies} onRun=${rerun} />
    </div>`
    }
    ${table && html`<${Replay} table=${table} run=${chosen} onStart=${(/** @type {number} */ start) => run({ start })} />`}
  <//>`;
}
