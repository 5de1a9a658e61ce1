// The device: an APL screen in a bezel, or a speaker with the last words under it.

import { clear, draw, loadRenderer } from "./apl.js";
import { $, setup } from "./dom.js";
import { admitKeyboard } from "./focus.js";

const [room, bezel, screen] = ["room", "bezel", "screen"].map($);
let shown;
let drawing = Promise.resolve();

/** Draws the directive if there is one, and a viewport and the renderer to draw it with. */
export function show(directive, viewport, onTouch) {
  const drawn = drawing.then(() => replace(directive, viewport, onTouch));
  drawing = drawn.catch(() => {});
  return drawn;
}

async function replace(directive, viewport, onTouch) {
  shown = directive && viewport && (await hasRenderer()) ? viewport : undefined;
  bezel.hidden = !shown;
  $("speaker").hidden = Boolean(shown);
  if (!shown) {
    clear(screen);
    return;
  }
  bezel.dataset.shape = viewport.shape;
  document.body.style.setProperty("--aspect", viewport.height / viewport.width);
  fit();
  const onSendEvent = (event) => onTouch(event, $(event.source?.uid)?.ariaLabel);
  const still = matchMedia("(prefers-reduced-motion)").matches;
  // A document can take the focus as it mounts, but not from someone who is typing or choosing.
  screen.inert = document.activeElement.matches("input, select");
  await draw(screen, directive, viewport, { onSendEvent, still }).finally(() => (screen.inert = false));
  admitKeyboard();
}

/** Also starts the download, so that the first screen need not wait for it. */
export async function hasRenderer() {
  if (!setup.hasRenderer) return false;
  const isLoaded = await loadRenderer("/renderer.js").then(() => true, () => false);
  $("no-pictures").hidden = isLoaded;
  return isLoaded;
}

function fit() {
  if (!shown) return;
  const edges = 2 * parseFloat(getComputedStyle(bezel).paddingLeft);
  const across = (room.clientWidth - edges) / shown.width;
  const down = (room.clientHeight - edges) / shown.height;
  bezel.style.setProperty("--width", `${shown.width}px`);
  bezel.style.setProperty("--height", `${shown.height}px`);
  bezel.style.setProperty("--scale", Math.max(0.05, Math.min(across, down, 1.25)));
}

new ResizeObserver(fit).observe(room);
