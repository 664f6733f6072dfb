// Notices that need an answer: someone is away, wants their seat back, or only watches; the game is over.
import { button, fill, h } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { rematchButton, whoWon } from "./endings.js";
import { showPlayers } from "./players.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Table } from "./table.js" */

/**
 * @param {string} words
 * @param {...Child} buttons
 */
const note = (words, ...buttons) =>
  h("div", { class: "note" }, h("p", { role: "status" }, words), h("div", { class: "row" }, ...buttons));

/** @param {Table} table */
function requestNotes(table) {
  const { requests, seats } = table.latest;
  return requests
    .filter(({ can_answer }) => can_answer)
    .map(({ seat, request }) => {
      const answer = (/** @type {boolean} */ approve) => table.send({ type: "answer", seat, request, approve });
      return note(
        _("Someone on another device asks for this seat: {name}. Is it really them?", { name: seats[seat].name }),
        button(_("No"), () => answer(false)),
        button(_("Yes, let them in"), () => answer(true), "primary"),
      );
    });
}

/** @param {Table} table */
function standingNote(table) {
  const { state, latest } = table;
  if (state.winners.length) {
    const home = h("a", { class: "button", href: "/" }, _("Home"));
    return note(latest.rematch ? _("A rematch is waiting.") : whoWon(state), home, rematchButton(table));
  }
  const seat = state.deal.turn;
  if (seat === null || seat === latest.you.seat || !latest.seats[seat].can_hand_over) return null;
  const handOver = button(_("Let a bot play"), () => table.send({ type: "hand_over", seat }), "primary");
  return note(
    _("{name} is away. A bot can stand in until they are back.", { name: latest.seats[seat].name }),
    handOver,
  );
}

/**
 * Refill `element` only when its notes read differently, so that a press under way is not lost.
 * @param {HTMLElement} element
 * @param {(HTMLElement | null | false)[]} notes
 * @param {unknown} subject what else their buttons depend on
 */
function update(element, notes, subject) {
  const look = JSON.stringify([notes.map((one) => (one ? one.textContent : "")), subject]);
  if (element.dataset.look !== look) fill(element, notes).dataset.look = look;
}

/**
 * @param {Table} table
 * @param {HTMLElement} element
 */
export const showRequests = (element, table) => update(element, requestNotes(table), table.latest.requests);

/**
 * @param {HTMLElement} element on the cloth
 * @param {HTMLElement} gallery under the board, for a spectator
 * @param {Table} table
 */
export function keepNotes(element, gallery, table) {
  table.subscribe(({ status, deal }) => {
    if (status === "lobby") return;
    const { you, seats, requests } = table.latest;
    const standing = standingNote(table);
    update(element, [...requestNotes(table), standing], [requests, standing && deal.turn]);
    const words = you.asked === null ? _("You are watching.") : _("Waiting for another player to let you back in.");
    const joins =
      seats.some((seat) => seat.can_sit || seat.can_ask) && button(_("Take a seat"), () => showPlayers(table), "gold");
    update(gallery, you.seat === null && status === "playing" ? [h("p", {}, words), joins] : [], null);
  });
}
