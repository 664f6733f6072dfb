// The table that this browser last chose to play at, and making one like it.
import { api } from "./lib/api.js";
import { recall, remember } from "./lib/storage.js";

/** @typedef {{rules: import("./lib/rules-form.js").RuleChoices, bots: string[]}} Setup */

const MOST_SEATS = 6;

/** @returns {Setup} `bots` has a level for every seat that a table can have */
export function lastSetup() {
  const bots = Array(MOST_SEATS).fill(recall("hasPlayed", false) ? "expert" : "club");
  return { rules: { preset: "standard", players: 4 }, bots, ...recall("setup", {}) };
}

/** @param {Partial<Setup>} changes */
export const rememberSetup = (changes) => remember("setup", { ...recall("setup", {}), ...changes });

/**
 * Make the table and go to it.
 * @param {boolean} start deal at once, with bots in the other seats
 */
export async function openTable(start) {
  const { rules, bots } = lastSetup();
  const name = recall("name", "") || undefined;
  const { url } = await api("/api/tables", { rules, bots: bots.slice(0, rules.players), name, start });
  location.assign(url);
}

/**
 * @typedef {object} Offers
 * @property {{name: string, label: string}[]} bots
 * @property {{name: string, label: string}[]} presets
 */

/** @type {Promise<Offers> | undefined} */
let asked;

/** The bots and presets, with their names in the page's language. */
export function offers() {
  asked ??= api("/api/options").catch((error) => {
    asked = undefined;
    throw error;
  });
  return asked;
}
