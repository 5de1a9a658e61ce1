// What has been said, what could be said next, and the JSON behind the latest turn.

const $ = (id) => document.getElementById(id);
const ALWAYS = ["help", "what can I play", "high scores", "stop"];
const MOST_SUGGESTIONS = 6;

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function append(entry) {
  $("transcript").append(entry);
  $("transcript").scrollTop = $("transcript").scrollHeight;
}

/** `kind` is player, touch, alexa, aside or problem. */
export function write(kind, words) {
  append(element("p", kind, words));
}

export function record({ speech, session, request, response }) {
  if (speech) write("alexa", speech);
  const { card } = response.response;
  if (card) {
    const parts = [["small", "Card in the Alexa app"], ["h3", card.title], ["p", card.content]];
    append(element("article", "card", ...parts.map(([tag, words]) => element(tag, "", words))));
  }
  if (!session) write("aside", "The conversation has ended.");
  const kilobytes = new Blob([JSON.stringify(response)]).size / 1000;
  const asked = request.request.intent?.name ?? request.request.type;
  $("summary").textContent = `${asked} · ${kilobytes.toFixed(1)} KB`;
  $("request").textContent = JSON.stringify(request, null, 2);
  $("response").textContent = JSON.stringify(response, null, 2);
}

/** Offers the phrases that Alexa has just quoted, then some that work anywhere. */
export function suggest(turn, onChoice) {
  const quoted = Array.from(turn?.speech.matchAll(/"([^"]+)"/g) ?? [], (match) => match[1]);
  const phrases = turn?.session ? [...new Set([...quoted, ...ALWAYS])] : [];
  const buttons = phrases.slice(0, MOST_SUGGESTIONS).map((phrase) =>
    Object.assign(element("button", "", phrase), { onclick: () => onChoice(phrase) }),
  );
  $("suggestions").replaceChildren(...buttons);
}

export function wipe() {
  $("transcript").replaceChildren();
  $("summary").textContent = "";
  $("request").textContent = $("response").textContent = "Nothing yet.";
}
