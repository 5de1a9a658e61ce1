// The keyboard's place on the screen. Each turn brings a new document, which would lose it.

import { isSpareArrow } from "./apl.js";
import { $ } from "./dom.js";

const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
const screen = $("screen");
const targets = () => [...screen.querySelectorAll("[role=button]")];

// Undefined while the keyboard is elsewhere. Else a target's label, or "" for the whole screen.
let place;
let lastTarget;

/** Puts the keyboard on the next screen that is drawn. */
export function awaitScreen() {
  place = "";
}

/** Brings the keyboard back to the target that it left, or else to the first. */
export function returnToScreen() {
  (lastTarget?.isConnected ? lastTarget : targets()[0])?.focus();
}

/** Lets the keyboard into a document that has just been drawn. */
export function admitKeyboard() {
  const view = screen.firstElementChild;
  Object.assign(view, { role: "group", ariaLabel: "The screen" });
  view.setAttribute("aria-describedby", "keys");
  for (const target of targets()) target.tabIndex = 0;
  if (place === undefined || screen.contains(document.activeElement)) return;
  // Never another button: a second Enter would press what the player has not chosen.
  (targets().find(({ ariaLabel }) => ariaLabel === place) ?? view).focus({ preventScroll: true });
}

// Targets that lie like a remote's arrows, each furthest out one way, by the key that means each.
function padAround(target) {
  const group = targets().filter(({ parentElement }) => parentElement === target.parentElement);
  const furthest = ([across, down]) => {
    const reaches = group.map((each) => {
      const { x, y, width, height } = each.getBoundingClientRect();
      return (x + width / 2) * across + (y + height / 2) * down;
    });
    const leaders = group.filter((_, index) => reaches[index] > Math.max(...reaches) - 2);
    return leaders.length === 1 ? leaders[0] : undefined;
  };
  const pad = Object.fromEntries(Object.entries(ARROWS).map(([key, way]) => [key, furthest(way)]));
  return group.length > 1 && group.every((each) => Object.values(pad).includes(each)) ? pad : {};
}

// Until a target has the focus, an arrow starts from the middle of a pad. Then the document steers.
function steer(event) {
  if (!isSpareArrow(event) || event.target !== screen.firstElementChild) return;
  const [origin] = targets();
  const chosen = origin && padAround(origin)[event.key];
  if (!chosen) return;
  event.stopPropagation();
  chosen.focus();
}

// The renderer knows only Enter.
function pressWithSpace(event) {
  if (event.key !== " ") return;
  event.preventDefault();
  const enter = { key: "Enter", code: "Enter", bubbles: true };
  event.target.dispatchEvent(new KeyboardEvent(event.type, enter));
}

screen.addEventListener("keydown", steer, true);
screen.addEventListener("keydown", pressWithSpace);
screen.addEventListener("keyup", pressWithSpace);
screen.addEventListener("keydown", ({ key }) => key === "Escape" && $("sentence").focus());
addEventListener("pointerdown", () => (place = undefined), true);
addEventListener("focusin", ({ target }) => {
  // A target that was clicked would otherwise stay lit on the next screen.
  const label = target.matches("[role=button]:focus-visible") ? target.ariaLabel : "";
  place = screen.contains(target) ? label : undefined;
  if (target.matches("#screen [role=button]")) lastTarget = target;
});
