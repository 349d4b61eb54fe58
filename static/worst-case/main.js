import { Part } from "../lab/parts.js";
import { useQuery } from "../shared/query.js";
import { useAnswer } from "../shared/requests.js";
import { html, mount, Problem } from "../shared/ui.js";
import { Finding } from "./finding.js";
import { firstExample, SearchForm } from "./form.js";
import { Replay } from "./replay.js";

/** @param {{found?: WorstCase, problem?: string, retry: () => void}} props */
function Outcome({ found, problem, retry }) {
  if (problem) return html`<${Problem} text=${problem} onRetry=${retry} />`;
  if (!found) return html`<p class="faint" role="status">Searching every reply. This can take a few seconds…</p>`;
  return html`
    <${Finding} found=${found} />
    <${Replay} game=${found.game} />`;
}

mount(() => {
  const [query, setQuery] = useQuery();
  const asked = { ...firstExample(query), ...query };
  const { answer, problem, retry } = useAnswer("/api/worst-case", asked);
  /** @param {typeof query} fields */
  const search = (fields) => {
    setQuery(fields, { push: true });
    if (problem) retry();
  };
  return html`<${Part} name="worst-case">
    <p class="faint">Pick a bot. The search tries every way to play against it, and replays its worst game.</p>
    <${SearchForm} asked=${asked} onSearch=${search} />
    <${Outcome} found=${answer} problem=${problem} retry=${retry} />
  <//>`;
});
