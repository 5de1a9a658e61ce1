// One game's conversation. It is kept for each tab, so that two tabs are two devices.

import { post } from "./server.js";
import { keep, recall } from "./storage.js";

const MOST_ENTRIES = 200;
const ended = () => ({ kind: "aside", words: "The conversation has ended." });

// Leaving the page fails the turn that is on its way, which must stay pending for the next visit.
let isLeaving = false;
for (const type of ["beforeunload", "pagehide", "pageshow"]) {
  addEventListener(type, () => (isLeaving = type !== "pageshow"));
}

export class Conversation {
  /** The transcript: {kind, words, lang}, and a card's title. */
  entries = [];
  /** The server's latest answer. */
  latest;
  /** The turn that is on its way: {entry, id, action}. A reload sends it again. */
  pending;
  #failed;

  constructor(skill) {
    Object.assign(this, recall("sessionStorage", skill), { skill });
  }

  /** Makes `action` the pending turn. `entry` is its line in the transcript. */
  begin(entry, action) {
    // The server may have played a turn whose answer was lost. The same id fetches that answer.
    const isRetry = this.#failed?.action === JSON.stringify(action);
    const id = isRetry ? this.#failed.id : crypto.randomUUID();
    this.pending = { entry, id, action };
    this.#save();
  }

  /** The server's answer to the pending turn. */
  async send() {
    const { id, action } = this.pending;
    this.#failed = undefined;
    try {
      return await post(this.skill, { id, ...action, session: this.latest?.session });
    } catch (error) {
      this.#failed = { id, action: JSON.stringify(action) };
      throw error;
    } finally {
      this.pending = undefined;
      if (!isLeaving) this.#save();
    }
  }

  record(entry, turn) {
    const { card } = turn.response.response;
    const lang = turn.request.request.locale;
    this.latest = turn;
    this.add(
      entry,
      turn.speech && { kind: "alexa", words: turn.speech, lang },
      card && { kind: "card", title: card.title, words: card.content, lang },
      !turn.session && ended(),
    );
  }

  /** A conversation has one locale. The game is saved, and the next conversation resumes it. */
  endUnlessIn(locale) {
    if (!this.latest || this.latest.request.request.locale === locale) return;
    const { session } = this.latest;
    this.latest = undefined;
    this.add(session && ended());
  }

  add(...entries) {
    this.entries = [...this.entries, ...entries.filter(Boolean)].slice(-MOST_ENTRIES);
    this.#save();
  }

  #save() {
    keep("sessionStorage", this.skill, this);
  }
}
