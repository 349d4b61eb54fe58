import { CopyLink } from "../shared/forms.js";
import { given, html } from "../shared/ui.js";
import { NAMES, other } from "../shared/words.js";

/** @param {{game: SavedGame, seat?: Seat, act: import("../board/saved-game.js").Connection["act"]}} props */
export function Sharing({ game, seat, act }) {
  const site = given.address ?? location.origin + given.root;
  const invite = () => act("game:invite").then(() => act("game:join"));
  const invitable = seat && game.taken.length < 2 && !game.inClass;
  return html`<section class="card stack sharing" aria-label="Share">
    ${
      invitable &&
      (game.invitation
        ? html`<${CopyLink} label="Invitation: whoever accepts it first plays ${NAMES[other(seat)]}" link="${site}/invite/${game.invitation}" />`
        : html`<button type="button" onClick=${invite}>Invite a friend to play ${NAMES[other(seat)]}</button>`)
    }
    <${CopyLink} label="Watching link: anybody can follow the game, and nobody can move" link="${site}/watch/${game.game}" />
    ${!given.address && html`<p class="faint small">These links open only on this computer. For others to reach them, start the server with <code>chipgame serve --share</code>.</p>`}
  </section>`;
}
