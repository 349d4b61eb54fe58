import { CookieNotice } from "../shared/cookie.js";
import { address, given, html, mount, useState } from "../shared/ui.js";
import { GameList } from "./game-list.js";

const Nothing = () => html`
  <p class="lead">Nothing here. Every game that you start in this browser is saved, move by move.</p>
  <${CookieNotice} />`;

mount(() => {
  const [games, setGames] = useState(/** @type {Summary[]} */ (given.games));
  /** @param {Summary} deleted */
  const onDeleted = (deleted) => setGames((listed) => listed.filter((summary) => summary !== deleted));
  const older = address("/games", { skip: given.skip + games.length });
  return html`
    <div class="stack games">
      <h1>My games</h1>
      ${games.length ? html`<${GameList} games=${games} onDeleted=${onDeleted} />` : html`<${Nothing} />`}
      <p class="row">
        <a class="button primary" href=${address("/#setup")}>Start a game</a>
        ${given.more && html`<a class="button" href=${older}>Older games</a>`}
      </p>
    </div>`;
});
