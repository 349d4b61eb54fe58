import { CopyLink } from "../shared/forms.js";
import { NAMES, other } from "../shared/seats.js";
import { given, html } from "../shared/ui.js";

/** @import { Loaded } from "./main.js" */

const SITE = given.address ?? location.origin + given.root;

/** @param {{connection: Loaded, seat: Seat}} props */
function Invitation({ connection: { game: view, act, join }, seat }) {
  if (!view.invitation) {
    const invite = () => act("game:invite").then((invited) => invited && join());
    return html`<button type="button" onClick=${invite}>Invite a friend to play ${NAMES[seat]}</button>`;
  }
  return html`
    <${CopyLink} label="Invitation: whoever accepts it first plays ${NAMES[seat]}"
      link="${SITE}/invite/${view.invitation}" />`;
}

const OnlyHere = () => html`
  <p class="faint small">
    These links open only on this computer. For others to reach them, start the server with${" "}
    <code>chipgame serve --share</code>.
  </p>`;

/** @param {{connection: Loaded, seat?: Seat, over: boolean}} props */
export function Sharing({ connection, seat, over }) {
  const { game, taken, inClass } = connection.game;
  const invites = seat && taken.length < 2 && !inClass && !over;
  return html`
    <section class="card stack sharing" aria-label="Share">
      ${invites && html`<${Invitation} connection=${connection} seat=${other(seat)} />`}
      <${CopyLink} label="Watching link: anybody can follow the game, and nobody can move"
        link="${SITE}/watch/${game}" />
      ${!given.address && html`<${OnlyHere} />`}
    </section>`;
}
