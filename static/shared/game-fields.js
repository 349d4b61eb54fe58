// The fields that every form for a game has.
import { Field, Select } from "./forms.js";
import { html } from "./ui.js";
import { NAMES, WORDS } from "./words.js";

/** @param {{game?: Variant, field: (name: any) => object}} props */
export const StartFields = ({ game = "prediction", field }) => html`<div class="fields">
  <${Field} label="Chips, N" required placeholder="16, 1e6 or 2^20" title="Such as 16, 1,000,000, 1e6 or 2^20" ...${field("chips")} />
  <${Field} label="${WORDS[game].slip === "lie" ? "Lies" : "Mistakes"} allowed, k" required inputmode="numeric" ...${field("lies")} />
</div>`;

/** The bot of that name or, where it does not play this game, the first that does. @param {Bot[]} bots @param {string} name */
export const botNamed = (bots, name) => bots.find((bot) => bot.name === name) ?? bots[0];

/** @param {{seat: Seat, bots: Bot[], value: string, onChange: (name: string) => void}} props */
export function BotChoice({ seat, bots, value, onChange }) {
  const { name, summary } = botNamed(bots, value);
  return html`<div>
    <${Select} label="${NAMES[seat]} is played by" value=${name} onChange=${onChange} options=${bots.map((bot) => [bot.name, bot.title])} />
    <p class="faint small">${summary}</p>
  </div>`;
}
