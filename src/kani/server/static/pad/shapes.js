// What the server tells a pad's page; docs/score-pad.md describes it. A player is a place in `names`.

/** @typedef {number | "kani"} Bid */
/** @typedef {Record<number, number>} ByPlayer */
/** @typedef {{caller: number | null, partner: number | null, bid: Bid | null}} Contract */
/** @typedef {Contract & {tricks: ByPlayer}} Entry */
/** @typedef {{entry: Entry & {id: string}, title: string, points: ByPlayer}} Version */
/** @typedef {{id: string, type: string} & Record<string, any>} Change */

/**
 * @typedef {object} Form
 * @property {number} played how many tricks are played
 * @property {{bid: Bid, partner: boolean, outcomes: [boolean, number, number, number][]}[]} bids
 * @property {number[]} defender
 * @property {number[] | null} pass_round
 */

/**
 * @typedef {object} AnyRow
 * @property {string[]} ids
 * @property {string} title
 * @property {boolean} counted
 * @property {ByPlayer} points
 * @property {ByPlayer} totals
 * @property {number[]} seats
 * @property {number} form
 */
/** @typedef {AnyRow & Version & {type: "deal", number: number, reasons: Record<number, string>, rivals: Version[]}} DealRow */
/** @typedef {AnyRow & {type: "adjust", player: number, label: string}} AdjustRow */
/** @typedef {DealRow | AdjustRow | (AnyRow & {type: "seat"})} Row */

/**
 * @typedef {object} Game
 * @property {number} number
 * @property {number[]} players those at the table, and then those who have left
 * @property {number[]} seats
 * @property {number} dealer
 * @property {Record<string, unknown>} rules
 * @property {number} target
 * @property {number} hand_size
 * @property {number} kitty_size
 * @property {ByPlayer} totals
 * @property {number[]} winners
 * @property {Row[]} rows
 * @property {Form[]} forms
 */

/**
 * @typedef {object} State
 * @property {number} seq
 * @property {string[]} names
 * @property {number} games
 * @property {Game} game
 * @property {(Contract & {alone: boolean}) | null} contract
 * @property {{id: string, what: string} | null} undo
 * @property {{id: string, what: string} | null} redo
 */

/** @typedef {{names: string[], seats: number[], form: Form}} Table */

/**
 * The table as it was in a row, or else as it is now.
 * @param {State} state
 * @param {Row} [row]
 * @returns {Table}
 */
export function tableOf({ names, game }, row = game.rows[game.rows.length - 1]) {
  return { names, seats: row.seats, form: game.forms[row.form] };
}

/** @param {Game} game */
export const dealsOf = (game) => game.rows.filter((row) => row.type === "deal");
