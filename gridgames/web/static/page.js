// Carries the conversation: sends each sentence or touch to the server, and shows the answer.

import { hasRenderer, show } from "./stage.js";
import { record, suggest, wipe, write } from "./transcript.js";
import { canListen, canSpeak, hush, listen, speak } from "./voice.js";

const $ = (id) => document.getElementById(id);
const setup = JSON.parse($("setup").textContent);
const MICROPHONE_PROBLEMS = {
  "not-allowed": "The browser has not allowed this page to use the microphone.",
  "audio-capture": "No microphone was found.",
  "no-speech": "Nothing was heard.",
};

let skill;
let latest;
let stopListening;
let queue = Promise.resolve();
let waiting = 0;

// Each turn needs the session that the one before it returns, so they go one at a time.
function inTurn(job) {
  waiting += 1;
  $("stage").ariaBusy = true;
  queue = queue
    .then(job)
    .catch((error) => write("problem", error.message))
    .finally(() => ($("stage").ariaBusy = --waiting > 0));
}

async function send(action) {
  const setting = { device: $("device").value, locale: $("locale").value };
  const body = JSON.stringify({ ...action, ...setting, session: latest?.session });
  const answer = await fetch(`/turns/${skill}`, { method: "POST", body }).catch(() => {
    throw new Error("The server is not answering. Start it again with make web, then try again.");
  });
  const turn = await answer.json();
  if (!answer.ok) throw new Error(turn.message);
  latest = turn;
  suggest(turn, say);
  record(turn);
  if ($("aloud").checked) speak(turn.ssml, setting.locale);
  await showDevice();
}

function say(sentence) {
  if (!sentence.trim()) return;
  inTurn(async () => {
    write("player", sentence);
    await send({ say: sentence }).catch((error) => {
      $("sentence").value ||= sentence;
      throw error;
    });
  });
}

function touch({ token, arguments: sent }) {
  const label = $("screen").dataset.pressed;
  inTurn(() => {
    write("touch", label ? `Touched “${label}”` : "Touched the screen");
    return send({ touch: { token, arguments: sent } });
  });
}

function showDevice() {
  const game = setup.games[skill];
  $("caption").textContent = latest?.speech || game.tagline;
  $("open").hidden = Boolean(latest?.session);
  return show(latest?.screen, setup.viewports[$("device").value], touch);
}

function choose(chosen) {
  inTurn(() => {
    if (chosen === skill) return undefined;
    hush();
    stopListening?.();
    [skill, latest] = [chosen, undefined];
    const { name } = setup.games[skill];
    document.title = $("name").textContent = name;
    document.body.dataset.skill = skill;
    document.querySelector("[rel=icon]").href = $("emblem").src = `/static/${skill}.svg`;
    $("open").textContent = `Open ${name}`;
    for (const tab of tabs) tab.ariaCurrent = tab.dataset.skill === skill;
    history.replaceState(null, "", `#${skill}`);
    wipe();
    suggest(undefined, say);
    return showDevice();
  });
}

function submit(sentence) {
  $("sentence").value = "";
  say(sentence);
}

function toggleMicrophone() {
  if (stopListening) return stopListening();
  $("microphone").ariaPressed = true;
  stopListening = listen($("locale").value, {
    onWords: (words) => ($("sentence").value = words),
    onSentence: submit,
    onProblem: (error) =>
      write("problem", MICROPHONE_PROBLEMS[error] ?? `Listening failed (${error}). You can type.`),
    onEnd: () => {
      stopListening = undefined;
      $("microphone").ariaPressed = false;
    },
  });
}

function followAddress() {
  const named = location.hash.slice(1);
  choose(Object.hasOwn(setup.games, named) ? named : tabs[0].dataset.skill);
}

const tabs = [...document.querySelectorAll("nav button")];
for (const tab of tabs) tab.onclick = () => choose(tab.dataset.skill);
for (const press of ["pointerdown", "keydown"]) {
  const note = ({ target }) =>
    ($("screen").dataset.pressed = target.closest("[role=button]")?.ariaLabel ?? "");
  $("screen").addEventListener(press, note, true);
}
$("say").onsubmit = (event) => {
  event.preventDefault();
  submit($("sentence").value);
};
$("open").onclick = () => {
  say(setup.games[skill].opening);
  // On a phone, focus would cover the game with the keyboard.
  if (matchMedia("(pointer: fine)").matches) $("sentence").focus({ preventScroll: true });
};
$("device").onchange = () => inTurn(showDevice);
$("aloud").onchange = hush;
$("aloud").closest("label").hidden = !canSpeak;
$("microphone").onclick = toggleMicrophone;
$("microphone").hidden = $("audio-note").hidden = !canListen;
addEventListener("hashchange", followAddress);
addEventListener("pagehide", hush);

followAddress();
if (setup.hasRenderer) hasRenderer();
