// A word or a symbol that explains itself in one sentence when it is tapped, and links into the lesson.
import { address, html, useEffect, useRef, useState } from "./ui.js";

/** Each term's sentence, and the lesson's step about it. */
const TERMS = {
  par: ["Par is the final score when both sides play perfectly.", "meet"],
  bin: ["Bin B₀ holds the chips that have never been wrong, B₁ those that have been wrong once, and so on.", "bins"],
  weight: [
    "A chip's weight counts the ways that the next q rounds can go and leave it in, and W adds up every chip's.",
    "futures",
  ],
  q: ["q is how many rounds ahead the weights look: as many as it takes to decide the goal.", "futures"],
  parts: [
    `A chip's weight counts the ways that q rounds can go and leave it in. With one slip to spare that is q + 1:
      a slip in any one round, or in none. The larger part goes to its own side's bar, and the smaller to the other.`,
    "pascal",
  ],
  penny: ["A penny is a chip with no slip to spare, so it weighs just 1, and is handy for small change.", "pennies"],
  goal: [
    "The weight is shared out at every round, so the goal is 1 doubled for each round that follows this one.",
    "upper-proof",
  ],
  marks: [
    "A ✓ is proved to give nothing away against perfect play, and a ✗ is proved to give something away.",
    "solver",
  ],
  bound: ["The bound is what the papers' algorithm promises before the game starts.", "upper-proof"],
};

/** A `label` that opens a card of `children` when it is tapped. @param {{label: Drawing, children: Drawing}} props */
export function Explained({ label, children }) {
  const [open, setOpen] = useState(false);
  const holder = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    if (!open) return;
    /** @param {Event} event */
    const close = (event) => {
      const inside = holder.current?.contains(/** @type {Node} */ (event.target));
      if (!inside || /** @type {KeyboardEvent} */ (event).key === "Escape") setOpen(false);
    };
    const events = ["pointerdown", "keydown", "focusin"];
    for (const event of events) addEventListener(event, close);
    return () => {
      for (const event of events) removeEventListener(event, close);
    };
  }, [open]);
  return html`
    <span ref=${holder}>
      <button type="button" class="term" aria-expanded=${open} onClick=${() => setOpen(!open)}>${label}</button>
      ${open && html`<span class="explanation card">${children}</span>`}
    </span>`;
}

/** @param {{of: keyof typeof TERMS, children: Drawing}} props */
export function Term({ of, children }) {
  const [sentence, step] = TERMS[of];
  return html`
    <${Explained} label=${children}>${sentence} <a href=${address(`/lesson/${step}`)}>See it in the lesson</a><//>`;
}
