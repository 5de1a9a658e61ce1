// The device: an APL screen in a bezel, or a speaker with the last words under it.

import { clear, draw, loadRenderer } from "./apl.js";

const [room, bezel, screen, speaker, notice] = ["room", "bezel", "screen", "speaker", "no-renderer"]
  .map((id) => document.getElementById(id));
let shown;

/** Draws the directive if there is one, and a viewport and the renderer to draw it with. */
export async function show(directive, viewport, onTouch) {
  shown = directive && viewport && notice.hidden && (await hasRenderer()) ? viewport : undefined;
  bezel.hidden = !shown;
  speaker.hidden = Boolean(shown);
  if (!shown) return clear(screen);
  bezel.dataset.shape = viewport.shape;
  bezel.toggleAttribute("data-upright", viewport.height >= viewport.width);
  fit();
  await draw(screen, directive, viewport, { onSendEvent: onTouch });
}

/** Also starts the download, so that the first screen need not wait for it. */
export async function hasRenderer() {
  try {
    await loadRenderer("/renderer.js");
  } catch {
    notice.hidden = false;
  }
  return notice.hidden;
}

function fit() {
  if (!shown) return;
  const edges = 2 * parseFloat(getComputedStyle(bezel).paddingLeft);
  const across = (room.clientWidth - edges) / shown.width;
  const down = (room.clientHeight - edges) / shown.height;
  bezel.style.setProperty("--width", `${shown.width}px`);
  bezel.style.setProperty("--height", `${shown.height}px`);
  bezel.style.setProperty("--scale", Math.min(across, down, 1.25));
}

new ResizeObserver(fit).observe(room);
