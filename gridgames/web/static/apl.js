// Draws an Alexa.Presentation.APL.RenderDocument directive with Amazon's renderer.
//
//   await loadRenderer("/renderer.js");
//   const drawing = await draw(element, directive, viewport, { onSendEvent });

// The renderer asks for Amazon's two families by these names. Local fonts stand in for them.
const STAND_INS = [
  ["amazon-ember-display", "100 500", ["Arial", "ArialMT", "Liberation Sans", "Roboto", "DejaVu Sans"]],
  ["amazon-ember-display", "600 900", ["Arial Bold", "Arial-BoldMT", "Liberation Sans Bold", "Roboto Bold", "DejaVu Sans Bold"]],
  ["Bookerly", "100 500", ["Georgia", "Liberation Serif", "Noto Serif", "DejaVu Serif"]],
  ["Bookerly", "600 900", ["Georgia Bold", "Georgia-Bold", "Liberation Serif Bold", "Noto Serif Bold", "DejaVu Serif Bold"]],
];

const drawings = new WeakMap();
let loading;
let onProblem;

/** Loads the renderer's bundle, once. Rejects if there is none at `url`. */
export function loadRenderer(url) {
  loading ??= start(url).catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/**
 * Replaces what `element` shows with the directive's document, at the viewport's full size. To fit
 * it to a page, scale `element` with a CSS transform.
 *
 * `viewport` is {width, height, shape, mode}, as in gridgames/renderer.py. `onSendEvent` is given
 * the fields of a UserEvent request: {token, arguments, source, components}. `onWarning` is given
 * each complaint of the renderer as a string. With `still`, the document is asked not to animate.
 */
export async function draw(element, directive, viewport, { onSendEvent, onWarning, still } = {}) {
  if (!loading) throw new Error("Call loadRenderer before draw.");
  await loading;
  const { width, height, shape, mode } = viewport;
  const { kAnimationQualityNone, kAnimationQualityNormal } = window.AplRenderer.AnimationQuality;
  const animationQuality = still ? kAnimationQualityNone : kAnimationQualityNormal;
  const content = contentOf(directive);
  clear(element);

  // The renderer never takes its listeners off a view, so each document gets a new one.
  const view = element.appendChild(document.createElement("div"));
  Object.assign(view.style, { position: "relative", overflow: "hidden", userSelect: "none" });
  onProblem = onWarning ?? console.warn;
  const renderer = window.AplRenderer.default.create({
    content,
    view,
    mode,
    viewport: { width, height, shape, dpi: 160 },
    theme: "dark",
    environment: { agentName: "gridgames", agentVersion: "1.0", disallowVideo: true, animationQuality },
    utcTime: Date.now(),
    localTimeAdjustment: 0,
    notLoadFonts: true,
    logLevel: "warn",
    // The renderer's loggers outlive a document and keep the first function they are given.
    logTransport: report,
    onSendEvent: (event) => onSendEvent?.({ ...event, token: directive.token }),
  });
  mendPointer(renderer, view);
  mendKeys(renderer, view);
  drawings.set(element, renderer);
  await renderer.init();
  if (drawings.get(element) !== renderer) return renderer;
  if (!renderer.context) throw new Error("The renderer refused the document.");
  nameComponents(renderer);
  await new Promise(requestAnimationFrame);
  return renderer;
}

/** Removes the document that `element` shows, if any. */
export function clear(element) {
  const renderer = drawings.get(element);
  drawings.delete(element);
  renderer?.stopUpdate();
  renderer?.destroy();
  element.replaceChildren();
}

function mendPointer(renderer, view) {
  // The renderer measures from the top of the page, so touches miss once the page scrolls.
  renderer.getScreenCoords = (pointer) => ({ x: pointer.clientX, y: pointer.clientY });
  // It also ignores the mouse for a document's first half second, which loses a quick player's
  // click. Drop only a touch's echo as a click.
  renderer.lastPointerEventTimestamp = 0;
  view.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  // A click stands for a touch, which focuses no target. A document tells a key's press by that.
  view.addEventListener("mousedown", (event) => {
    event.preventDefault();
    view.focus({ preventScroll: true });
  });
}

/** Whether this is an arrow key that the document has been offered, and has no handler for. */
export function isSpareArrow(event) {
  return Boolean(event.asyncChecked) && event.key.startsWith("Arrow");
}

function mendKeys(renderer, view) {
  // The renderer gives keys only to a television. The document has already been told its mode.
  renderer.options.mode = "TV";
  // An arrow moves the focus only from one target to another, so the first must pick one.
  view.addEventListener("keydown", (event) => {
    if (event.target !== view || !isSpareArrow(event)) return;
    event.stopPropagation();
    view.querySelector("[role=button]")?.focus();
  });
}

// The renderer leaves accessibility labels out of the page, and lets text take touches.
function nameComponents(renderer) {
  const { ComponentType, PropertyKey } = window.AplRenderer;
  for (const { component, container } of Object.values(renderer.componentMap)) {
    // Text is drawn afresh as it is pressed, and the end of a touch on the old text would be lost.
    if (component.getType() === ComponentType.kComponentTypeText) container.style.pointerEvents = "none";
    const label = component.getCalculatedByKey(PropertyKey.kPropertyAccessibilityLabel);
    if (!label) continue;
    const touchable = component.getType() === ComponentType.kComponentTypeTouchWrapper;
    container.setAttribute("role", touchable ? "button" : "img");
    container.setAttribute("aria-label", label);
    // A document draws its own focus, and the browser's outline would be clipped.
    container.style.outline = "none";
  }
}

function report(level, _logger, message) {
  // Rounding often leaves a component one pixel over its parent's edge, which is no fault.
  const trims = [...String(message).matchAll(/(?:WIDTH|HEIGHT): (\d+) => (\d+)/g)];
  const rounding = trims.length > 0 && trims.every(([, from, to]) => from - to <= 1);
  if (["warn", "error"].includes(level) && !rounding) onProblem(message);
}

function contentOf({ document: apl, datasources = {} }) {
  const content = window.AplRenderer.Content.create(JSON.stringify(apl));
  for (const name of apl.mainTemplate.parameters ?? []) {
    content.addData(name, JSON.stringify(name === "payload" ? datasources : datasources[name]));
  }
  return content;
}

async function start(url) {
  await new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: url });
    script.onload = () => {
      dropRemoteFonts();
      // initEngine hears of the engine's start only if it is called before that.
      resolve(window.AplRenderer.initEngine());
    };
    script.onerror = () => reject(new Error(`There is no APL renderer at ${url}.`));
    document.head.append(script);
  });
  await useLocalFonts();
}

// The bundle declares its fonts at a CDN. A browser fetches one only on first use, which is later.
function dropRemoteFonts() {
  for (const style of document.querySelectorAll("style")) {
    const rules = [...(style.sheet?.cssRules ?? [])];
    for (const [index, rule] of [...rules.entries()].reverse()) {
      if (rule instanceof CSSFontFaceRule && /url\(["']?https?:/.test(rule.cssText)) {
        style.sheet.deleteRule(index);
      }
    }
  }
}

async function useLocalFonts() {
  const faces = STAND_INS.map(
    ([family, weight, names]) =>
      new FontFace(family, names.map((name) => `local("${name}")`).join(), { weight }),
  );
  // Text is measured as a document is laid out, so the fonts must be ready by then.
  await Promise.allSettled(faces.map(async (face) => document.fonts.add(await face.load())));
}
