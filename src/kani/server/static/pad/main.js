// A pad's page, for those who keep the score and for a screen that only shows it.
import { api, attempt, Refused } from "../js/lib/api.js";
import { button, fill, find, h, icon, set } from "../js/lib/dom.js";
import { announce } from "../js/lib/notices.js";
import { remember } from "../js/lib/storage.js";
import { _ } from "../js/lib/words.js";
import { openDispute } from "./amend.js";
import { Dock } from "./dock.js";
import { historyOf } from "./history.js";
import { LivePad } from "./live.js";
import { openMenu, openSharing, step } from "./menu.js";
import { chart, standings } from "./race.js";
import { padSheet } from "./rows.js";
import { dealsOf } from "./shapes.js";
import { contractWords, dealingWords, winnerWords } from "./status.js";

const page = find("#pad");
const { id = "", role } = page.dataset;
const [sheet, chartBox] = [find("#sheet"), find("#chart")];
const keeps = role !== "watcher" && (await admitted());
const pad = new LivePad(id, keeps, draw);
const dock = keeps ? new Dock(find("#dock"), pad) : null;
let followsTheEnd = true;
let lastTold = "";

/** A keeper's link has a key after its #, which makes this browser a keeper from then on. */
async function admitted() {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (role === "stranger") {
    try {
      await api(`/api/pads/${id}/keepers`, { key: key ?? "" });
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (error.status === 403) location.replace(`/pad/${id}/show`);
      else setTimeout(() => location.reload(), 3000);
      return false;
    }
  }
  if (key && role === "stranger") remember(`pad.${id}.key`, key);
  return true;
}

function draw() {
  const { state } = pad;
  const isBlank = !pad.waitingDeals.length && !dealsOf(state.game).length;
  const welcome = keeps
    ? _("Deal the cards. When the bidding is over, tap who won it.")
    : _("The score appears here as it is entered.");
  fill(sheet, padSheet(pad), isBlank && h("p", { class: "blank muted" }, welcome));
  fill(find("#standings"), standings(state));
  drawChart();
  drawNotices();
  if (dock) {
    dock.draw();
    const title = state.undo ? _("Undo: {what}", { what: state.undo.what }) : _("Undo");
    set(find("#undo"), { disabled: !state.undo || pad.waiting.length > 0, title, "aria-label": title });
  } else drawStatus();
  if (page.dataset.tab === "history") drawHistory();
  for (const control of document.querySelectorAll("#more, #share")) control.removeAttribute("disabled");
  keepTheEndInView();
  tell();
}

function drawChart() {
  if (pad.state && chartBox.clientWidth) fill(chartBox, chart(pad.state, chartBox));
}

function drawStatus() {
  const { state } = pad;
  const words = state.game.winners.length
    ? h("p", { class: "victory" }, icon("crown"), winnerWords(state))
    : h(
        "p",
        { class: "dealing" },
        h("span", { class: "sheet-number" }, pad.next.deal),
        contractWords(pad.contract, state) ?? dealingWords(pad),
      );
  const back = state.game.number < state.games && button(_("Back to the latest game"), () => pad.view(state.games));
  fill(find("#dock"), words, back);
}

function drawNotices() {
  const { stuck, refused } = pad.outbox;
  const disputed = keeps && dealsOf(pad.state.game).find((row) => row.rivals.length);
  /** @type {(words: string, action?: HTMLElement) => HTMLElement} */
  const notice = (words, action) => h("div", { class: "notice" }, h("p", { class: "grow" }, words), action);
  const notices = [
    disputed &&
      notice(
        _("Deal {number} has different entries.", { number: disputed.number }),
        button(_("Choose"), () => openDispute(pad, disputed), "gold"),
      ),
    keeps &&
      refused.length > 0 &&
      notice(
        refused.map(({ words, reason }) => _("Not saved: {what} {reason}", { what: words, reason })).join(" "),
        button(_("OK"), () => pad.outbox.dismissRefused()),
      ),
    stuck && pad.waiting.length > 0 && notice(_("Kept on this phone until the connection is back.")),
  ];
  fill(find("#notices"), notices);
}

let historyAt = -1;

function drawHistory() {
  if (historyAt === pad.state.seq) return;
  attempt(async () => {
    const { seq } = pad.state;
    const history = await api(`/api/pads/${id}/history`);
    historyAt = seq;
    fill(
      find("#history"),
      historyOf(history, (game) => pad.view(game).then(() => showTab("sheet"))),
    );
  });
}

/** For a screen reader: what was entered last, on whichever phone. */
function tell() {
  const { rows, winners } = pad.state.game;
  const news = [rows[rows.length - 1].title, winners.length ? winnerWords(pad.state) : ""].join(" ");
  if (lastTold && news !== lastTold) announce(news);
  lastTold = news;
}

function keepTheEndInView() {
  if (followsTheEnd) sheet.scrollTop = sheet.scrollHeight;
}

/** @param {string} tab */
function showTab(tab) {
  page.dataset.tab = tab;
  /** @type {HTMLInputElement} */ (find(`#tabs [value=${tab}]`)).checked = true;
  if (pad.state) draw();
}

// Only a person's own scrolling stops the sheet from following: a scroll event also comes of a resize.
let sizeAtLastScroll = "";
sheet.addEventListener("scroll", () => {
  const size = `${sheet.clientHeight} ${sheet.scrollHeight}`;
  if (size === sizeAtLastScroll) followsTheEnd = sheet.scrollHeight - sheet.scrollTop - sheet.clientHeight < 24;
  sizeAtLastScroll = size;
});
new ResizeObserver(keepTheEndInView).observe(sheet);
new ResizeObserver(drawChart).observe(chartBox);
find("#tabs").addEventListener("change", ({ target }) => showTab(/** @type {HTMLInputElement} */ (target).value));
find("#share").addEventListener("click", () => openSharing(pad));
if (keeps) {
  find("#undo").addEventListener("click", () => step(pad, "undo"));
  find("#more").addEventListener("click", () => openMenu(pad, role === "owner"));
  find("#dock").addEventListener("click", () => {
    followsTheEnd = true;
    keepTheEndInView();
  });
}
