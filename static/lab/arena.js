import { Field, GameChoice } from "../shared/forms.js";
import { StartFields } from "../shared/game-fields.js";
import { useStateFor } from "../shared/hooks.js";
import { approximate, between, short } from "../shared/numbers.js";
import { ask, useAnswer } from "../shared/requests.js";
import { address, given, html, mount, Problem, submitting, useEffect, useState } from "../shared/ui.js";
import { described, scored, WORDS } from "../shared/words.js";
import { inBatches, Part, useChoices, useTyping } from "./parts.js";

/** @typedef {{game: Variant, chips: string, lies: string, seed: string}} Start */

const VERDICTS = {
  paul: { sign: "P", words: "Paul beats par" },
  carol: { sign: "C", words: "Carol beats par" },
  par: { sign: "=", words: "exactly par" },
  open: { sign: "?", words: "within the range of par" },
};

/** Who did better than best play allows, and how strongly to colour it. @param {Score} score @param {Solution} par @param {Variant} game */
function against(score, par, game) {
  const [got, lower, upper] = [score, par.lower, par.upper].map(approximate);
  const gap = Math.max(got - upper, 0) + Math.min(got - lower, 0);
  const winner = gap > 0 === (game === "ulam") ? "carol" : "paul";
  /** @type {keyof typeof VERDICTS} */
  const verdict = gap ? winner : par.value === null ? "open" : "par";
  return { verdict, strength: Math.min(Math.abs(gap) / Math.max(upper, 1), 1) ** 0.6 };
}

/** @param {{fields: Start & Record<Seat, string>, names: string, bout?: Bout, par: Solution, onProblem: (text: string) => void}} props */
function Cell({ fields, names, bout, par, onProblem }) {
  const [opening, setOpening] = useState(false);
  if (!bout) return html`<td><span class="bout faint">…</span></td>`;
  if (bout.refusal) return html`<td><span class="bout faint">n/a</span></td>`;
  const { verdict, strength } = against(bout.score, par, fields.game);
  const { sign, words } = VERDICTS[verdict];
  const figure = fields.game === "randomized" ? approximate(bout.score).toFixed(2) : short(bout.score);
  const flags = `${bout.finished ? "" : "+"}${bout.proved ? "" : "*"}`;
  const props = {
    class: `bout by-${verdict}`,
    style: `--strength:${strength}`,
    title: `${names}: ${scored(fields.game, bout.score)}, ${words}`,
    "data-score": bout.score,
  };
  const face = html`<b>${figure}${flags}</b><i aria-hidden="true">${sign}</i><span class="unseen">, ${words}. Watch ${names}.</span>`;
  if (!bout.moves.length)
    return html`<td><a ...${props} href=${address("/play", { ...fields, seat: "watch" })}>${face}</a></td>`;
  // The solver's moves depend on its time, so they go back to the server to make the very same game.
  const watch = () => {
    setOpening(true);
    ask("/api/lab/replay", { ...fields, moves: bout.moves })
      .then(
        (saved) => location.assign(saved.address),
        (error) => onProblem(error.message),
      )
      .then(() => setOpening(false));
  };
  return html`<td><button type="button" ...${props} aria-busy=${opening} onClick=${() => opening || watch()}>${face}</button></td>`;
}

/** @param {{start: Start, par: Solution & {bins: string[]}}} props */
function Results({ start, par }) {
  const { game } = start;
  /** @type {Record<Seat, Bot[]>} */
  const { paul: pauls, carol: carols } = given.bots[game];
  const items = carols.flatMap((carol) => pauls.map((paul) => ({ ...start, paul: paul.name, carol: carol.name })));
  const key = JSON.stringify(start);
  const [bouts, setBouts] = useStateFor(key, /** @type {Bout[]} */ ([]));
  const [problem, setProblem] = useStateFor(key, "");
  useEffect(() => {
    const stop = new AbortController();
    const play = async () => {
      const played = [];
      for await (const results of inBatches("/api/lab/arena", items, {}, stop.signal)) {
        played.push(...results);
        setBouts([...played]);
      }
    };
    play().catch((error) => stop.signal.aborted || setProblem(error.message));
    return () => stop.abort();
  }, [key]);
  const notes = new Set(
    bouts.flatMap(({ refusal, finished, proved }) =>
      refusal
        ? [`n/a: ${refusal}`]
        : [
            ...(finished ? [] : [`+ The game was stopped at the limit of ${given.mostRounds} rounds.`]),
            ...(proved ? [] : ["* The solver ran short of time, so some of its moves are not proved best."]),
          ],
    ),
  );
  const legend = /** @type {(keyof typeof VERDICTS)[]} */ (["paul", par.value === null ? "open" : "par", "carol"]);
  return html`<section class="card stack">
    <div class="row spread">
      <h2>${WORDS[game].score}, against a par of ${between(par)}</h2>
      <ul class="legend">${legend.map((verdict) => html`<li><span class="swatch by-${verdict}">${VERDICTS[verdict].sign}</span>${VERDICTS[verdict].words}</li>`)}</ul>
    </div>
    <p class="faint small">${described(/** @type {any} */ ({ game, bins: par.bins }))}. Par is the score when both play their best${par.value === null && ", and the solver has only bounded it"}. Paul wants it ${game === "ulam" ? "low" : "high"}. Choose a score to watch that game.</p>
    <${Problem} text=${problem} />
    <table class="arena" aria-busy=${bouts.length < items.length && !problem}>
      <thead><tr><th scope="col">${"Carol\u00a0↓ Paul\u00a0→"}</th>${pauls.map(({ title, summary }) => html`<th scope="col" title=${summary}><span>${title}</span></th>`)}</tr></thead>
      <tbody>${carols.map(
        (carol, row) => html`<tr><th scope="row" title=${carol.summary}>${carol.title}</th>
          ${pauls.map((paul, column) => {
            const index = row * pauls.length + column;
            return html`<${Cell} fields=${items[index]} names="${paul.title} against ${carol.title}" bout=${bouts[index]} par=${par} onProblem=${setProblem} />`;
          })}</tr>`,
      )}</tbody>
    </table>
    ${[...notes].map((note) => html`<p class="faint small">${note}</p>`)}
    <details><summary>Who the players are</summary><div class="halves">
      ${Object.entries({ Paul: pauls, Carol: carols }).map(
        ([seat, bots]) =>
          html`<div class="stack"><h3>${seat}</h3>${bots.map(({ title, summary }) => html`<p><b>${title}.</b> ${summary}</p>`)}</div>`,
      )}
    </div></details>
  </section>`;
}

mount(() => {
  const [start, choose] = useChoices({
    game: /** @type {Variant} */ ("prediction"),
    chips: "50",
    lies: "2",
    seed: "1",
  });
  const [form, field] = useTyping(start);
  const { answer, problem } = useAnswer("/api/lab/par", start);
  return html`<${Part} name="arena">
    <p class="faint">Every Paul plays one game against every Carol. The seed decides the coin tosses.</p>
    <form class="choices" onSubmit=${submitting(() => choose(form))}>
      <${GameChoice} value=${start.game} onChange=${(/** @type {Variant} */ game) => choose({ ...form, game })} />
      <${StartFields} game=${start.game in WORDS ? start.game : undefined} field=${field} />
      <${Field} label="Seed" required inputmode="numeric" ...${field("seed")} />
      <button class="primary">Play them all</button>
    </form>
    <${Problem} text=${problem} />
    ${answer ? html`<${Results} start=${start} par=${answer} />` : !problem && html`<p role="status">Working out par…</p>`}
  <//>`;
});
