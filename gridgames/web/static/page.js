// Joins the parts: sends each sentence or touch to the chosen game, and shows its conversation.

import { Conversation } from "./conversation.js";
import { $, setup } from "./dom.js";
import { isFirstPress, shield } from "./double-press.js";
import { awaitScreen, returnToScreen } from "./focus.js";
import { inspect } from "./inspector.js";
import { offerMicrophone, stopListening } from "./microphone.js";
import { settings } from "./settings.js";
import { hasRenderer, show } from "./stage.js";
import { clearStatus, showProblem, showWaiting } from "./status.js";
import { suggest } from "./suggestions.js";
import { showTranscript } from "./transcript.js";
import { canSpeak, converse, expectAnswer, hush } from "./voice.js";

const conversations = new Map(
  Object.keys(setup.games).map((skill) => [skill, new Conversation(skill)]),
);
const tabs = document.querySelectorAll("nav a");
let current;
let device;
let jobs = 0;

// The game's name, and what there is to say to it, in the chosen locale.
const billing = (skill = current.skill) => setup.games[skill][settings().locale];

async function busyWith(job) {
  $("stage").ariaBusy = ++jobs > 0;
  await job().catch((error) => showProblem(error.message));
  $("stage").ariaBusy = --jobs > 0;
}

// Nothing is queued behind a turn: the player would be answering a question they have not heard.
function take(entry, action) {
  if (current.pending) return;
  hush();
  const { locale, zone, speaker } = settings();
  current.begin(action.say ? { ...entry, lang: locale } : entry, { ...action, device, locale, zone, speaker });
  showTalk();
  busyWith(() => finishTurn(current));
}

async function finishTurn(conversation) {
  const { entry } = conversation.pending;
  let turn;
  try {
    turn = await conversation.send();
  } catch (error) {
    if (conversation === current) {
      if (entry.typed) $("sentence").value ||= entry.words;
      // A document that has been touched may have locked itself, so it is drawn afresh.
      await showConversation();
    }
    throw error;
  }
  const answering = conversations.get(turn.skill);
  answering.record(entry, turn);
  if (conversation !== current && answering !== current) return;
  if (answering !== current) history.pushState(null, "", `#${turn.skill}`);
  const shown = answering === current ? showConversation() : followAddress();
  readAloud(turn);
  await shown;
}

function readAloud({ ssml, response }) {
  const { aloud, locale } = settings();
  if (!aloud) return;
  converse(ssml, response.response.reprompt?.outputSpeech.ssml, locale, (words) => {
    current.add({ kind: "reprompt", words, lang: locale });
    showTalk();
  });
}

function touch({ token, arguments: sent }, label) {
  const words = label ? `Touched “${label}”` : "Touched the screen";
  take({ kind: "touch", words }, { touch: { token, arguments: sent } });
}

function submit(event) {
  event.preventDefault();
  const words = $("sentence").value.trim();
  if (!words || current.pending) return;
  $("sentence").value = "";
  take({ kind: "player", words, typed: true }, { say: words });
}

function sayOnce(click, words) {
  if (isFirstPress(click)) take({ kind: "player", words }, { say: words });
}

function open(event) {
  sayOnce(event, billing().opening);
  // A remote cannot type, and on a phone the box would cover the game with the keyboard.
  if (setup.viewports[device]?.mode === "TV") awaitScreen();
  else if (!event.detail || matchMedia("(pointer: fine)").matches) $("sentence").focus();
}

function showTalk() {
  const { entries, pending } = current;
  showTranscript(pending ? [...entries, pending.entry] : entries);
  $("send").ariaDisabled = Boolean(pending);
  (pending ? showWaiting : clearStatus)();
}

async function showDevice() {
  const { latest } = current;
  ({ device } = settings());
  $("caption").textContent = latest?.speech || billing().tagline;
  $("open").hidden = Boolean(latest?.session);
  await show(latest?.screen, setup.viewports[device], touch);
}

async function showConversation() {
  const focused = document.activeElement;
  current.endUnlessIn(settings().locale);
  showTalk();
  inspect(current.latest);
  suggest(current.latest, billing());
  await showDevice();
  // The end of a conversation takes away the screen and the suggestions.
  if (!focused.isConnected && document.activeElement === document.body) $("open").focus();
}

// A phone can give its whole window to the conversation, or to the screen.
function chooseLayout({ currentTarget: chosen }) {
  for (const each of [$("words"), $("whole")]) {
    each.ariaPressed = each === chosen && each.ariaPressed === "false";
  }
  if (device !== settings().device) busyWith(showDevice);
}

function followAddress() {
  const named = conversations.get(location.hash.slice(1));
  current = named ?? conversations.get(tabs[0].hash.slice(1));
  const { skill } = current;
  const { name, invitation } = billing();
  if (!named) history.replaceState(null, "", `#${skill}`);
  hush();
  stopListening();
  document.title = $("name").textContent = name;
  document.body.dataset.skill = skill;
  document.querySelector("[rel=icon]").href = $("emblem").src = `/static/${skill}.svg`;
  for (const id of ["name", "caption", "open", "suggestions", "sentence"]) $(id).lang = settings().locale;
  $("open").textContent = invitation;
  for (const tab of tabs) {
    tab.ariaCurrent = tab.hash === `#${skill}`;
    Object.assign(tab.lastChild, { textContent: billing(tab.hash.slice(1)).name, lang: settings().locale });
  }
  return showConversation();
}

$("say").onsubmit = submit;
$("sentence").oninput = expectAnswer;
$("open").onclick = open;
$("suggestions").onclick = (event) => {
  if (event.target.matches("button")) sayOnce(event, event.target.textContent);
};
$("words").onclick = $("whole").onclick = chooseLayout;
$("locale").onchange = () => busyWith(followAddress);
$("device").onchange = () => busyWith(showDevice);
$("aloud").onchange = hush;
$("aloud").closest("label").hidden = !canSpeak;
offerMicrophone(showProblem);
shield($("screen"));
// A click on the background takes the keyboard from the screen, but a remote has nowhere else to be.
addEventListener("keydown", (event) => {
  const isAdrift = event.target === document.body && event.key.startsWith("Arrow");
  if (!isAdrift || setup.viewports[device]?.mode !== "TV") return;
  event.preventDefault();
  // The renderer would take the same key for a move to another target.
  event.stopPropagation();
  returnToScreen();
}, true);
addEventListener("resize", () => device === settings().device || busyWith(showDevice));
addEventListener("hashchange", () => busyWith(followAddress));
addEventListener("pagehide", hush);

busyWith(followAddress);
for (const each of conversations.values()) if (each.pending) busyWith(() => finishTurn(each));
hasRenderer();
