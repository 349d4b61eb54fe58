// One step alone, for a frame on another site.
import { given, html, mount } from "../shared/ui.js";
import { Slide } from "./step.js";

mount(() => html`<div class="lesson"><${Slide} page=${given.step} /></div>`);
