// A deal with all hands open, one action at a time, with the coach's note at each of one seat's choices.
import { Board } from "../js/board/board.js";
import { whatWasDone } from "../js/board/sentences.js";
import { api, attempt } from "../js/lib/api.js";
import { cardChip } from "../js/lib/cards.js";
import { openDialog } from "../js/lib/dialog.js";
import { button, fill, find, h, icon } from "../js/lib/dom.js";
import { shareBox } from "../js/lib/share.js";
import { _, ngettext } from "../js/lib/words.js";
import { askCoach } from "./asking.js";
import { actionLabel, markAdvised } from "./figures.js";
import { cost, fromAddress, seatChooser, toAddress, verdict, when } from "./notes.js";
import { Stepper } from "./stepper.js";

/** @import { Position } from "../js/board/state.js" */
/**
 * @typedef {object} OpenDeal
 * @property {string[]} names
 * @property {number} seat
 * @property {Position["rules"]} rules
 * @property {string[]} kitty
 * @property {string[]} actions
 * @property {{deal: Position["deal"], hands: string[][]}[]} positions before each action, and after the last
 * @property {string} headline
 */

const NO_CHOICES = {
  legal: [],
  refusals: {},
  kitty: [],
  discards: [],
  to_discard: 0,
  can_claim: false,
  can_undo: false,
};
const ADDRESS_DELAY_MS = 300;

class Review {
  #board = new Board(find("#board"));
  #mistakes = h("div", { class: "stack" });
  #fromHere = button([icon("play"), _("Play on from here")], () => this.#playFrom(this.#index), "grow");
  /** @type {import("./notes.js").Note[] | null} null until the coach has answered */
  #notes = null;
  #waiting = "";
  #addressTimer = 0;
  #path;
  #deal;
  #stepper;
  #seat;
  #index;

  /**
   * @param {string} path
   * @param {OpenDeal} deal
   */
  constructor(path, deal) {
    this.#path = path;
    this.#deal = deal;
    this.#seat = fromAddress("seat", deal.names.length) ?? deal.seat;
    this.#index = fromAddress("at", deal.positions.length) ?? 0;
    this.#stepper = new Stepper(find("#stepper"), deal.actions.length, (index) => this.#goTo(index));
    fill(
      find("#more"),
      h("h2", {}, deal.headline),
      deal.kitty.length > 0 && h("p", { class: "row" }, _("Kitty"), deal.kitty.map(cardChip)),
      this.#mistakes,
      h(
        "div",
        { class: "row" },
        this.#fromHere,
        button([icon("undo"), _("Play this deal again")], () => this.#playFrom(0), "grow"),
      ),
      button([icon("link"), _("Share this deal")], () => this.#share()),
      seatChooser(deal.names, this.#seat, (seat) => this.#lookAt(seat)),
    );
    this.#lookAt(this.#seat);
  }

  /** @param {number} seat */
  #lookAt(seat) {
    [this.#seat, this.#notes] = [seat, null];
    const wait = (/** @type {string} */ words) => {
      this.#waiting = words;
      this.#drawNotes();
    };
    wait(_("The coach is going through the deal…"));
    attempt(async () => {
      const review = await askCoach(`${this.#path}/notes?seat=${seat}`, wait, () => seat === this.#seat);
      if (!review) return;
      this.#notes = review.notes;
      this.#drawNotes();
    }, wait);
  }

  get #costly() {
    return this.#notes?.filter((note) => note.loss) ?? [];
  }

  #drawNotes() {
    const lines = this.#costly.map((note) => {
      const show = () => {
        this.#goTo(note.index);
        for (const scroller of [window, find(".beside")]) scroller.scrollTo({ top: 0 });
      };
      const label = [
        h("span", { class: "grow" }, when(note)),
        actionLabel(note.played),
        "→",
        actionLabel(note.best),
        cost(note.loss),
      ];
      return button(label, show, "mistake");
    });
    fill(this.#mistakes, lines);
    this.#stepper.mark(this.#costly.map((note) => note.index));
    this.#goTo(this.#index);
  }

  /** @param {number} index */
  #goTo(index) {
    this.#index = index;
    const { names, rules, positions } = this.#deal;
    const { deal, hands } = positions[index];
    const cards = hands[this.#seat];
    const hand = { ...NO_CHOICES, cards, is_partner: cards.includes(deal.called ?? "") };
    const position = { deal, hand, rules, seats: names.map((name) => ({ name })), you: { seat: this.#seat } };
    const note = this.#notes?.find((each) => each.index === index);
    this.#board.show(position, { openHands: hands, lastTrick: !note, caption: note ? when(note) : "" });
    markAdvised(note ? [note.best, note.best.replace("discard", "play")] : []);
    this.#stepper.show(index);
    this.#fromHere.disabled = deal.turn === null;
    fill(find("#comment"), note ? verdict(note) : this.#narration(), this.#toNextMistake());
    // Safari refuses more than a few changes of address a second, which the slider would make.
    clearTimeout(this.#addressTimer);
    this.#addressTimer = setTimeout(() => toAddress({ seat: this.#seat, at: index }), ADDRESS_DELAY_MS);
  }

  #narration() {
    const { names, actions, positions, headline } = this.#deal;
    const before = this.#index - 1;
    if (this.#index === actions.length) return h("p", {}, headline);
    if (before < 0) return null;
    const [turn, action] = [positions[before].deal.turn ?? 0, actions[before]];
    const discarded = action.startsWith("discard") && cardChip(action.slice(-2));
    return h("p", {}, whatWasDone(names[turn], action), " ", discarded);
  }

  #toNextMistake() {
    if (!this.#notes) return h("p", { class: "muted" }, this.#waiting);
    if (!this.#costly.length) {
      return (
        this.#index === 0 &&
        h("p", { class: "good flawless" }, _("Well played: none of these choices clearly cost points."))
      );
    }
    const ahead = this.#costly.filter((note) => note.index > this.#index);
    const label = ngettext("{n} costly choice ahead", "{n} costly choices ahead", ahead.length);
    return ahead.length > 0 && button([label, icon("forward")], () => this.#goTo(ahead[0].index), "quiet");
  }

  /** @param {number} index */
  #playFrom(index) {
    attempt(async () => location.assign((await api(`${this.#path}/again`, { seat: this.#seat, index })).url));
  }

  #share() {
    attempt(async () => {
      const { url } = await api(`${this.#path}/share`, { seat: this.#seat });
      const what = _("The link shows this deal with all its hands and the players' names, and no other deal.");
      openDialog(_("Share this deal"), [h("p", {}, what), shareBox(url)]);
    });
  }
}

const { api: path = "" } = find(".review").dataset;
attempt(
  async () => new Review(path, await api(path)),
  (reason) => fill(find("#comment"), h("p", { class: "error" }, reason)),
);
