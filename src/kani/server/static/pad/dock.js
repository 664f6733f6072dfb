// The foot of the page, under the thumb: who deals, the deal being entered, and at last the winner.
import { button, fill, h, icon, iconButton } from "../js/lib/dom.js";
import { recall, remember } from "../js/lib/storage.js";
import { _ } from "../js/lib/words.js";
import { entryOf, nextStep, offerOf } from "./draft.js";
import { entryKeys, keepingFocus } from "./entry.js";
import { openNewGame } from "./seats.js";
import { dealsOf, tableOf } from "./shapes.js";
import { contractWords, dealingWords, winnerWords } from "./status.js";

/** @import { Draft, Step } from "./draft.js" */
/** @import { LivePad, Place } from "./live.js" */
/** @import { Entry, Table } from "./shapes.js" */
/** @typedef {{draft: Draft, reopened: Step | null, place: Place, table: string, time: number}} Begun */

const STILL_TAPPING_MS = 20_000;

/** @param {Table} table */
const tableKey = ({ seats, form }) => JSON.stringify([[...seats].sort(), form.played, !form.pass_round]);

/** @param {Entry} entry */
const entryKey = ({ caller, partner, bid, tricks }) => JSON.stringify([caller, partner, bid, tricks]);

export class Dock {
  #keysDrawn = "";
  #lineDrawn = "";
  #element;
  #pad;

  /**
   * @param {HTMLElement} element
   * @param {LivePad} pad
   */
  constructor(element, pad) {
    this.#element = element;
    this.#pad = pad;
  }

  /**
   * What has been tapped on this phone. It stays meant for the deal at which it was begun.
   * @returns {Begun | null}
   */
  get #begun() {
    const begun = recall(`pad.${this.#pad.id}.begun`, /** @type {Begun | null} */ (null));
    const fits = begun?.table === tableKey(tableOf(this.#pad.state)) && begun.place.game === this.#pad.next.game;
    return fits ? begun : null;
  }

  set #begun(begun) {
    remember(`pad.${this.#pad.id}.begun`, begun);
  }

  /** A phone that was put down before any tricks were tapped follows whoever finishes or changes the deal. */
  #letGoIfPutDown() {
    const begun = this.#begun;
    if (!begun || Object.keys(begun.draft.tricks).length || Date.now() - begun.time < STILL_TAPPING_MS) return;
    const isShared = begun.draft.bid !== undefined && begun.reopened === null;
    if (isShared || this.#pad.isPast(begun.place)) this.#begun = null;
  }

  /** @returns {Draft} */
  get #draft() {
    const { contract } = this.#pad;
    if (this.#begun || !contract) return this.#begun?.draft ?? { tricks: {} };
    const { caller, partner, bid, alone } = contract;
    return { caller, bid, partner: partner ?? (alone ? null : undefined), tricks: {} };
  }

  /** @returns {Place} */
  get #place() {
    const place = this.#begun?.place;
    return place && this.#pad.isPast(place) ? place : this.#pad.next;
  }

  /**
   * @param {Draft} draft
   * @param {Step | null} reopened
   */
  #change(draft, reopened) {
    const [before, place, { state }] = [this.#draft, this.#place, this.#pad];
    this.#begun = { draft, reopened, place, table: tableKey(tableOf(state)), time: Date.now() };
    const changed = draft.caller !== before.caller || draft.partner !== before.partner || draft.bid !== before.bid;
    if (changed && (offerOf(draft, tableOf(state)) || before.bid !== undefined)) this.#announce(draft, place);
    this.draw();
  }

  /**
   * @param {Partial<Draft>} draft
   * @param {Place} place
   */
  #announce({ caller = null, partner, bid = null }, place) {
    const contract = { caller, partner: partner ?? null, bid, alone: partner === null };
    const words = contractWords(contract, this.#pad.state) ?? _("The contract was taken back.");
    this.#pad.queue({ type: "contract", ...place, ...contract }, words);
  }

  #cancel() {
    const place = this.#place;
    this.#begun = null;
    if (this.#pad.contract && !this.#pad.isPast(place)) this.#announce({}, place);
    this.draw();
  }

  /**
   * @param {Entry} entry
   * @param {string} words
   */
  #save(entry, words) {
    const place = this.#place;
    this.#begun = null;
    this.#pad.queue({ type: "deal", ...place, ...entry }, words);
  }

  /** Only the part that has changed, so that news from another phone never swallows a tap. */
  draw() {
    this.#letGoIfPutDown();
    const { state } = this.#pad;
    const { number, winners } = state.game;
    const shown = [state.games, number, winners, winners.length && winnerWords(state), tableOf(state)];
    const keys = JSON.stringify([shown, this.#draft, this.#begun?.reopened ?? null]);
    const line = JSON.stringify([dealingWords(this.#pad), this.#place.deal, this.#warning()]);
    if (keys !== this.#keysDrawn) keepingFocus(this.#element, () => fill(this.#element, this.#content()));
    else if (line !== this.#lineDrawn) this.#element.querySelector(".dealing")?.replaceWith(this.#line());
    [this.#keysDrawn, this.#lineDrawn] = [keys, line];
  }

  #content() {
    const pad = this.#pad;
    const { game, games } = pad.state;
    if (game.number < games)
      return [button([icon("back"), _("Back to the latest game")], () => pad.view(games), "big")];
    if (game.winners.length && !this.#begun) {
      return [
        h("p", { class: "victory question", tabindex: -1 }, icon("crown"), winnerWords(pad.state)),
        button(_("New game"), () => openNewGame(pad), "primary big"),
      ];
    }
    return [
      this.#line(),
      entryKeys({
        table: tableOf(pad.state),
        draft: this.#draft,
        reopened: this.#begun?.reopened ?? null,
        onChange: (changed, reopened) => this.#change(changed, reopened),
        onSave: (entry, words) => this.#save(entry, words),
        save: _("Save deal"),
      }),
    ];
  }

  #line() {
    const [draft, warning] = [this.#draft, this.#warning()];
    const isInPlay = draft.bid !== undefined && !Object.keys(draft.tricks).length;
    const cancel = draft.caller !== undefined && iconButton("close", _("Start this deal again"), () => this.#cancel());
    return h(
      "div",
      { class: ["dealing", warning && "notice"], role: warning ? "alert" : null },
      h("span", { class: "sheet-number" }, this.#place.deal),
      h(
        "p",
        { class: "grow" },
        warning ?? (isInPlay ? _("The bid is noted. Enter the rest after the play.") : dealingWords(this.#pad)),
      ),
      cancel,
    );
  }

  #warning() {
    const { state } = this.#pad;
    if (this.#pad.isPast(this.#place)) return _("Someone else has entered this deal. It will not be counted twice.");
    const [draft, table, last] = [this.#draft, tableOf(state), dealsOf(state.game).pop()];
    const repeats = last && nextStep(draft, table) === null && entryKey(entryOf(draft, table)) === entryKey(last.entry);
    return repeats ? _("This is the same as the last deal. Is it on the pad already?") : null;
  }
}
