import { address, given, html, mount } from "../shared/ui.js";
import { GameList } from "./game-list.js";

mount(
  () => html`<div class="stack games">
  <h1>My games</h1>
  ${given.games.length ? html`<${GameList} games=${given.games} />` : html`<p class="lead">Nothing yet. Every game that you start in this browser is saved here, move by move.</p>`}
  <p class="row">
    <a class="button primary" href=${address("/#setup")}>Start a game</a>
    ${given.older && html`<a class="button" href=${address("/games", { skip: given.older })}>Older games</a>`}
  </p>
</div>`,
);
