import { moveInWords } from "../board/hint.js";
import { usePlayback } from "../board/playback.js";
import { usePractice } from "../board/practice.js";
import { Table } from "../board/table.js";
import { CopyLink, Field, GameChoice, useForm } from "../shared/forms.js";
import { between, typeset } from "../shared/numbers.js";
import { useAnswer } from "../shared/requests.js";
import { address, html, mount, Problem, submitting, useEffect, useState } from "../shared/ui.js";
import { WORDS } from "../shared/words.js";

/** @typedef {{game: Variant, bins: string, q: string}} Place */

/** @returns {Place} */
function placeInAddress() {
  const query = new URLSearchParams(location.search);
  return {
    game: /** @type {Variant} */ (query.get("game") ?? "prediction"),
    bins: query.get("bins") ?? "3,4,3",
    q: query.get("q") ?? "",
  };
}

/** @param {{solution: Solution, place: Place, onQ: (q: string) => void}} props */
function Verdict({ solution, place: { game, bins, q }, onQ }) {
  const { value, split, explanation, scales } = solution;
  const shown = Number(q || scales.paul.q);
  return html`<section class="card stack verdict" aria-label="The solver's verdict">
    <p><b class="figure value" data-testid="value">${between(solution)}</b> ${WORDS[game].score.toLowerCase()} to come${value === null ? ": not settled in the time allowed" : ", with perfect play"}</p>
    ${split && html`<p>${value === null ? "Best known split" : "A best split"}: ${moveInWords({ split }, game)}.</p>`}
    <p class="faint small">${typeset(explanation)}</p>
    <label class="field"><span>Weigh at q = ${shown}</span>
      <input type="range" min="1" max=${Math.max(scales.paul.q + 8, shown)} value=${shown} onInput=${(/** @type {any} */ event) => onQ(event.target.value)} />
    </label>
    ${split && html`<p>Play from here as ${["paul", "carol"].map((seat, index) => html`${index > 0 && " or "}<a href=${address("/play", { game, bins, seat, bot: "optimal" })}>${index ? "Carol" : "Paul"}</a>`)}.</p>`}
  </section>`;
}

/** Both seats are the viewer's. `onReach` is told each new position.
 * @param {{place: Place, practice: ReturnType<typeof usePractice>, onReach: (bins: string) => void, onQ: (q: string) => void}} props */
function Explorer({ place, practice: { game, rewind, ...moving }, onReach, onQ }) {
  const view = /** @type {NonNullable<typeof game>} */ (game);
  const playback = usePlayback(view);
  const { bins } = playback.beat.position;
  const { answer, latest, problem } = useAnswer("/api/solve", { game: view.settings.game, bins, q: place.q || null });
  const known = answer ?? (`${latest?.bins}` === `${bins}` ? latest : undefined);
  useEffect(() => onReach(`${playback.head.position.bins}`), [playback.head.position]);
  const back = () => {
    rewind(view.moves.length - 1);
    playback.catchUp();
  };
  return html`<${Table} game=${view} playback=${playback} seats=${["paul", "carol"]} ...${moving} viewer="paul"
    scale=${playback.beat.kind === "hop" ? null : known?.scale} without=${["history"]}
    tools=${html`<button type="button" class="quiet" disabled=${!view.moves.length} onClick=${back}>Undo</button>`}
    aside=${() => (known ? html`<${Verdict} solution=${known} place=${{ ...place, bins: `${bins}` }} onQ=${onQ} />` : html`<${Problem} text=${problem} />`)} />`;
}

mount(() => {
  const [place, setPlace] = useState(placeInAddress);
  const [reached, setReached] = useState(place.bins);
  const [form, field] = useForm(place);
  const practice = usePractice({ game: place.game, bins: /** @type {any} */ (place.bins) });
  const link = address("/analysis", { ...place, bins: reached }).replaceAll("%2C", ",");
  useEffect(() => history.replaceState(null, "", link), [link]);
  return html`<div class="stack analysis">
    <h1 class="eyebrow">Analysis board</h1>
    <form class="set-up" onSubmit=${submitting(() => setPlace({ ...form, q: "" }))}>
      <${GameChoice} value=${form.game} onChange=${(/** @type {Variant} */ game) => {
        field("game").onChange(game);
        setPlace({ ...form, game, q: "" });
      }} />
      <div class="copy">
        <${Field} label="Chips in each bin, such as 4,7,0 or 2^20,0,0" required ...${field("bins")} />
        <button>Set up</button>
      </div>
      <${CopyLink} label="Link to this position" link=${location.origin + link} />
    </form>
    ${
      practice.game
        ? html`<${Explorer} key=${`${practice.game.settings.game} ${practice.game.settings.bins}`} place=${place} practice=${practice} onReach=${setReached}
          onQ=${(/** @type {string} */ q) => setPlace({ ...place, q })} />`
        : html`<${Problem} text=${practice.problem} />`
    }
  </div>`;
});
