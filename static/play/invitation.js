import { briefing } from "../board/narration.js";
import { given, html, mount } from "../shared/ui.js";
import { described, NAMES, WORDS } from "../shared/words.js";

const { settings, seat, own } = /** @type {{settings: Settings, seat: Seat, own: boolean}} */ (given);

mount(
  () => html`<form method="post" class="card narrow stack">
  <p class="eyebrow">${WORDS[settings.game].title} · ${described(settings)}</p>
  <h1>${own ? "This is your own invitation" : `Play ${NAMES[seat]}, the ${WORDS[settings.game][seat]}`}</h1>
  <p>${own ? "Send this link to a friend, and they take the other seat." : briefing(settings.game, seat, settings.bins.length - 1)}</p>
  <button class="primary">${own ? "Back to the game" : "Take the seat"}</button>
</form>`,
);
