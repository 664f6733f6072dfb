// Changes stay on this phone, in order, until the server has stored or refused them.
import { api, Refused } from "../js/lib/api.js";
import { randomId, recall, remember } from "../js/lib/storage.js";

/** @import { Change, State } from "./shapes.js" */
/** @typedef {{change: Change, words: string}} Waiting */

const RETRY_MS = 3000;
const PATIENCE_MS = 8000;
// Anything else, such as a proxy's error page, says nothing about the change itself.
const REFUSALS = [400, 403, 409, 413, 422];

export class Outbox {
  /** Whether the last try failed, so that what waits is worth mentioning. */
  stuck = false;
  #sending = false;
  #timer = 0;
  #id;
  #onChange;

  /**
   * @param {string} id the pad's
   * @param {(state?: State) => void} onChange
   */
  constructor(id, onChange) {
    this.#id = id;
    this.#onChange = onChange;
    addEventListener("online", () => this.flush());
    addEventListener("storage", () => onChange());
  }

  /**
   * Read anew each time, since another tab may share it.
   * @returns {Waiting[]}
   */
  get waiting() {
    return recall(`pad.${this.#id}.waiting`, []);
  }

  /** @returns {{words: string, reason: string}[]} */
  get refused() {
    return recall(`pad.${this.#id}.refused`, []);
  }

  dismissRefused() {
    remember(`pad.${this.#id}.refused`, []);
    this.#onChange();
  }

  /**
   * @param {{type: string} & Record<string, unknown>} change
   * @param {string} words what it is, for as long as it waits or if it is refused
   */
  add(change, words) {
    const id = randomId();
    remember(`pad.${this.#id}.waiting`, [...this.waiting, { change: { ...change, id }, words }]);
    this.#onChange();
    this.flush();
    return id;
  }

  /**
   * Send at once, for a change whose sender waits for the answer.
   * @param {Record<string, unknown>} change
   * @returns {Promise<State>}
   */
  async post(change) {
    const patience = new AbortController();
    setTimeout(() => patience.abort(), PATIENCE_MS);
    return api(`/api/pads/${this.#id}/changes`, { id: randomId(), ...change }, { signal: patience.signal });
  }

  async flush() {
    if (this.#sending) return;
    clearTimeout(this.#timer);
    this.#sending = true;
    try {
      while (this.waiting.length && (await this.#deliver(this.waiting[0])));
    } finally {
      this.#sending = false;
    }
    if (this.waiting.length) this.#timer = setTimeout(() => this.flush(), RETRY_MS);
  }

  /**
   * Whether it was answered for good.
   * @param {Waiting} first
   */
  async #deliver({ change, words }) {
    let state;
    try {
      state = await this.post(change);
      this.stuck = state?.seq === undefined;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.stuck = !REFUSALS.includes(error.status);
      if (!this.stuck) remember(`pad.${this.#id}.refused`, [...this.refused, { words, reason: error.message }]);
    }
    if (!this.stuck) {
      const rest = this.waiting.filter((other) => other.change.id !== change.id);
      remember(`pad.${this.#id}.waiting`, rest);
    }
    this.#onChange(this.stuck ? undefined : state);
    return !this.stuck;
  }
}
