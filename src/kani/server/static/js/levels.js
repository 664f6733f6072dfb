import { h } from "./lib/dom.js";

/**
 * @param {{name: string, label: string}[]} levels
 * @param {string} chosen
 * @param {(level: string) => void} onChoose
 * @param {string} label
 */
export function levelPicker(levels, chosen, onChoose, label) {
  const options = levels.map(({ name, label }) => h("option", { value: name, selected: name === chosen }, label));
  const picker = h("select", { "aria-label": label }, options);
  picker.addEventListener("change", () => onChoose(picker.value));
  return picker;
}
