// One pad as this page knows it: the server's latest word, and what this phone has yet to send.
import { api, attempt } from "../js/lib/api.js";
import { Socket } from "../js/lib/socket.js";
import { _ } from "../js/lib/words.js";
import { Outbox } from "./outbox.js";
import { dealsOf } from "./shapes.js";

/** @import { Change, State } from "./shapes.js" */
/** @typedef {{game: number, deal: number, after: string}} Place the deal that an entry is meant for */

const OFFER_MS = 10_000;

export class LivePad {
  /** @type {State | null} */
  #latest = null;
  /** @type {State | null} */
  #earlier = null;
  #seq = 0;
  #offerTimer = 0;
  #draw;
  /** The id of a change just corrected, removed or undone on this phone: the page offers the way back. */
  amended = "";
  /** When the pad has been deleted. */
  onGone = () => location.reload();

  /**
   * @param {string} id
   * @param {boolean} keeps whether this page keeps the score, or only shows it
   * @param {() => void} draw
   */
  constructor(id, keeps, draw) {
    this.id = id;
    this.keeps = keeps;
    this.#draw = draw;
    this.outbox = new Outbox(id, (state) => this.#take(state));
    new Socket(`/api/pads/${id}/socket`, {
      onMessage: (frame) => frame.type === "state" && this.#take(frame),
      onGone: () => this.onGone(),
      onOpen: () => {
        this.#seq = 0;
        if (keeps) this.outbox.flush();
      },
    });
  }

  /** With the game that is being looked at. */
  get state() {
    return /** @type {State} */ (this.#earlier ?? this.#latest);
  }

  /** @param {State} [state] */
  #take(state) {
    // An answer to a change and the socket's frames can overtake each other.
    if (state && state.seq >= this.#seq) {
      [this.#latest, this.#seq] = [state, state.seq];
      if (this.#earlier && this.#earlier.seq !== state.seq) this.view(this.#earlier.game.number);
    }
    if (this.#latest) this.#draw();
  }

  /** @param {number} game */
  view(game) {
    return attempt(async () => {
      const isEarlier = game < (this.#latest?.games ?? 0);
      this.#earlier = isEarlier ? await api(`/api/pads/${this.id}?game=${game}`) : null;
      this.#draw();
    });
  }

  /**
   * Throws `Refused`, also when offline.
   * @param {Record<string, unknown>} change
   */
  async send(change) {
    this.#take(await this.outbox.post(change));
  }

  /**
   * For the game in view, and sent when it can be.
   * @param {{type: string} & Record<string, unknown>} change
   * @param {string} words
   */
  queue(change, words) {
    const id = this.outbox.add({ game: this.state.game.number, ...change }, words);
    if (["remove", "correct", "choose"].includes(change.type)) this.#offerWayBack(id);
  }

  /** @param {string} id */
  #offerWayBack(id) {
    this.amended = id;
    this.#draw();
    clearTimeout(this.#offerTimer);
    this.#offerTimer = setTimeout(() => {
      this.amended = "";
      this.#draw();
    }, OFFER_MS);
  }

  /** What an undo would take back: the last change on this phone if it still waits, or else on the pad. */
  get undoable() {
    const last = this.waiting.filter(({ change }) => change.type !== "contract").pop();
    if (last) return { id: last.change.id, what: last.words };
    return this.#undone.has(this.state.undo?.id) ? null : this.state.undo;
  }

  /** A change that waits is not just dropped, since it may have arrived without its answer. */
  undo() {
    const last = this.undoable;
    if (!last) return;
    this.outbox.add({ type: "undo", change_id: last.id }, _("Undo: {what}", { what: last.what }));
    this.#offerWayBack(last.id);
  }

  redo() {
    const { redo } = this.state;
    this.amended = "";
    return redo && attempt(() => this.send({ type: "redo", change_id: redo.id }));
  }

  get #undone() {
    return new Set(
      this.outbox.waiting.filter(({ change }) => change.type === "undo").map(({ change }) => change.change_id),
    );
  }

  /** What waits to be sent for the game in view, and is not on its sheet yet. */
  get waiting() {
    const { number, rows } = this.state.game;
    const known = new Set([...rows.flatMap((row) => row.ids), ...this.#undone]);
    return this.keeps
      ? this.outbox.waiting.filter(({ change }) => change.game === number && !known.has(change.id))
      : [];
  }

  /** @returns {Change[]} */
  get waitingDeals() {
    return this.waiting.map(({ change }) => change).filter((change) => change.type === "deal");
  }

  /** @returns {Place} */
  get next() {
    const { game } = this.state;
    const ids = [game.rows[0].ids[0], ...dealsOf(game).map((row) => row.ids[0])];
    ids.push(...this.waitingDeals.map((change) => change.id));
    return { game: game.number, deal: ids.length, after: ids[ids.length - 1] };
  }

  /**
   * Whether the game has moved past a deal that someone began to enter.
   * @param {Place} place
   */
  isPast(place) {
    const { next } = this;
    if (place.game !== next.game || place.after === next.after) return place.game < next.game;
    const { rows } = this.state.game;
    const seen = rows.findIndex((row) => row.ids.includes(place.after));
    if (seen < 0) return place.deal < next.deal;
    return this.waitingDeals.length > 0 || rows.slice(seen + 1).some((row) => row.type === "deal");
  }

  /** @returns {State["contract"]} of the deal in play */
  get contract() {
    const last = (this.keeps ? this.outbox.waiting : [])
      .map(({ change }) => change)
      .filter(({ type, game }) => game === this.state.game.number && ["contract", "deal"].includes(type))
      .pop();
    if (!last) return this.#earlier ? null : this.state.contract;
    const { type, caller, partner, bid, alone } = last;
    return type === "contract" && caller !== null ? { caller, partner, bid, alone } : null;
  }
}
