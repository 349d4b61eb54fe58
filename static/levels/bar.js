// The one line above a level's table: the way back, the opponent's face and voice, and the mute.
import { html } from "../shared/ui.js";
import { Portrait } from "./portrait.js";
import { Mute } from "./sounds.js";
import { mapOf } from "./story.js";
import { reaction } from "./voices.js";

/** `verdict` is the last round to have been shown, and `met` is known once the game is judged.
 * @param {{level: Level, verdict?: Beat, met?: boolean}} props */
export function Bar({ level: { seat, number, title, opponent }, verdict, met }) {
  const { mood, line } = reaction(opponent, verdict, met);
  return html`
    <div class="level-bar">
      <a class="button quiet icon" href=${mapOf(seat)} aria-label="All levels" title="All levels">
        <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M15 5l-7 7 7 7" /></svg>
      </a>
      <${Portrait} key=${line} bot=${opponent.name} mood=${mood} />
      <div class="level-words">
        <h1>${number}. ${title}</h1>
        <p data-testid="voice"><span class="speaker">${opponent.title}: </span><q>${line}</q></p>
      </div>
      <${Mute} />
    </div>`;
}
