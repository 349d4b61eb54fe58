// The teacher's private link, and signing out of a computer that was signed in with it.
import { CopyLink } from "../shared/forms.js";
import { ask, useAction } from "../shared/requests.js";
import { address, given, html, Problem, useState } from "../shared/ui.js";
import { linkTo } from "./words.js";

const FIRST = `Your sets and rooms belong to this browser. A private link opens them on any other computer,
  and brings them back if this browser's cookies are cleared.`;
const AGAIN = "You have a private link. A new one ends it, and signs out every other computer that used it.";

export function SignedIn() {
  const leaving = useAction(async () => {
    await ask("/api/teacher/sign-out", {});
    location.assign(address("/class"));
  });
  if (!given.account.signedIn) return null;
  return html`
    <p class="notice row spread">
      <span>This computer is signed in with a teacher's private link.</span>
      <button type="button" onClick=${() => leaving.run()}>Sign out</button>
    </p>
    <${Problem} text=${leaving.problem} />`;
}

/** @param {{link: string}} props */
const NewLink = ({ link }) => html`
  <${CopyLink} label="Your private link" link=${link} />
  <p>Keep it somewhere safe: it is shown only now. Whoever has it can open your sets, grades and rooms.</p>`;

export function PrivateLink() {
  const { hasLink } = given.account;
  const [key, setKey] = useState("");
  const making = useAction(async () => setKey((await ask("/api/teacher/link", {})).key));
  const offer = html`
    <p class="faint">${hasLink ? AGAIN : FIRST}</p>
    <p class="row">
      <button type="button" onClick=${() => making.run()}>
        ${hasLink ? "Make a new private link" : "Make my private link"}
      </button>
      <a href=${address("/teacher")}>Sign in with a link</a>
    </p>`;
  return html`
    <section class="card stack">
      <h2>On another computer</h2>
      ${key ? html`<${NewLink} link=${linkTo(given.account.address, `/teacher#${key}`)} />` : offer}
      <${Problem} text=${making.problem} />
    </section>`;
}
