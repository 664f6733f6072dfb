// Brings templates/rules_form.html to life. The server says what a preset means and what cannot be dealt.
import { api, Refused } from "./api.js";
import { find } from "./dom.js";
import { ngettext } from "./words.js";

/** @typedef {{preset?: string, players?: number} & Record<string, unknown>} RuleChoices */
/**
 * @typedef {object} RuleFacts
 * @property {Record<string, any>} options every option's value
 * @property {{name: string, label: string, value: string, help: string, changed: boolean}[]} lines
 * @property {number} hand_size
 * @property {number} kitty_size
 * @property {number} max_bid
 */

/** @param {{hand_size: number, kitty_size: number}} rules */
export function dealtAs({ hand_size, kitty_size }) {
  if (!kitty_size) return ngettext("{n} card each, and no kitty.", "{n} cards each, and no kitty.", hand_size);
  return ngettext("{n} card each, and {kitty} in the kitty.", "{n} cards each, and {kitty} in the kitty.", hand_size, {
    kitty: kitty_size,
  });
}

/** @param {HTMLInputElement} control */
function chosenWith(control) {
  if (control.type === "checkbox") return control.checked;
  if (control.dataset.kind === "str") return control.value;
  return control.value === "" ? null : Number(control.value);
}

/**
 * @param {HTMLElement} element the `.rules-form`
 * @param {RuleChoices} initial
 * @param {(choices: RuleChoices) => void} [onChange]
 */
export function rulesForm(element, initial, onChange) {
  const controls = /** @type {HTMLInputElement[]} */ ([...element.querySelectorAll("[name]")]);
  const [error, summary] = [find(".error", element), find(".rules-summary", element)];
  /** @type {RuleChoices} */
  let choices = {};

  /** @param {Record<string, unknown>} values */
  function show(values) {
    for (const control of controls.filter(({ name }) => name in values)) {
      const value = values[control.name];
      if (control.type === "radio") control.checked = control.value === String(value);
      else if (control.type === "checkbox") control.checked = value === true;
      else if (control !== document.activeElement) control.value = String(value ?? "");
    }
  }

  /** Whether the rules can be played. If not, the form says why. */
  async function check() {
    const asked = choices;
    try {
      const facts = await api("/api/rules", { rules: asked });
      if (asked === choices) {
        show(facts.options);
        [error.textContent, summary.textContent] = ["", dealtAs(facts)];
      }
      return true;
    } catch (problem) {
      if (!(problem instanceof Refused)) throw problem;
      if (asked === choices) [error.textContent, summary.textContent] = [problem.message, ""];
      return false;
    }
  }

  /** @param {RuleChoices} chosen */
  function set(chosen) {
    choices = { preset: "standard", players: 4, ...chosen };
    show(choices);
    check();
  }

  element.addEventListener("change", (event) => {
    const control = /** @type {HTMLInputElement} */ (event.target);
    const kept = control.name === "preset" ? { players: choices.players } : choices;
    set({ ...kept, [control.name]: chosenWith(control) });
    onChange?.(choices);
  });
  set(initial);
  return { value: () => choices, set, check };
}
