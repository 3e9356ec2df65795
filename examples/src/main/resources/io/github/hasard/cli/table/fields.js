// The fields of a new game's form, made from the game's own declarations.
import { el } from "./dom.js";
import { capital, spaced } from "./words.js";

/** @import { Setting } from "./api.js" */
/** @import { Child } from "./dom.js" */
/**
 * @typedef {{ name: string, base64: string }} Upload
 * @typedef {{ options: Record<string, string>, files: Record<string, Upload> }} Given
 */

const A_FILE = "A file of your own…";

/** @param {string} name @param {HTMLElement} control @param {...Child} more */
export const field = (name, control, ...more) => el("label", { className: "field" }, el("span", {}, name), control, ...more);

/** @param {string} text */
export const help = text => el("small", { className: "minor" }, `${capital(text)}.`);

/** @param {string} name @param {string[][]} choices each a value and its words @param {string} chosen */
export const select = (name, choices, chosen) =>
  el("select", { name }, ...choices.map(([value, text]) => el("option", { value, selected: value === chosen }, text)));

/** The chosen file's bytes as they are: the program works out their encoding. @param {HTMLInputElement} input @returns {Promise<Upload | undefined>} */
export function upload(input) {
  const file = input.files?.[0];
  return new Promise((resolve, reject) => {
    if (!file) return resolve(undefined);
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, base64: String(reader.result).split(",")[1] ?? "" });
    reader.onerror = () => reject(new DOMException(`${file.name} cannot be read. If it has changed, choose it again.`));
    reader.readAsDataURL(file);
  });
}

/** A file's field. It forgets its file when it is clicked, so that one that has been mended can be chosen again. @param {string} name */
export function fileInput(name) {
  const input = el("input", { type: "file", name, onclick: () => void (input.value = "") });
  input.addEventListener("cancel", () => input.dispatchEvent(new Event("change", { bubbles: true })));
  return input;
}

/**
 * A setting's field, and what adds its value to an order. A value that is the game's own default is left out.
 * @param {Setting} setting @returns {{ row: HTMLElement, give: (given: Given) => Promise<void> }}
 */
export function settingField({ key, type, values, min, max, usual, help: text }) {
  const file = fileInput(`${key}-file`);
  const named = values.map(value => [value, capital(spaced(value))]);
  const control = type === "flag" ? el("input", { name: key, type: "checkbox", checked: usual === "true" })
    : type === "whole" ? el("input", { name: key, type: "number", min: `${min}`, max: `${max}`, value: usual ?? "" })
    : type === "text" ? el("input", { name: key, value: usual ?? "" })
    : select(key, [...usual ? [] : [["", "As usual"]], ...named, ...type === "file" ? [[A_FILE, A_FILE]] : []], usual ?? "");
  file.hidden = true;
  control.onchange = () => file.hidden = control.value !== A_FILE;
  return {
    row: field(capital(spaced(key)), control, type === "file" && file, help(text)),
    async give({ options, files }) {
      const value = type === "flag" ? String(control.matches(":checked")) : control.value.trim();
      if (file.hidden) return void (value && value !== usual && (options[key] = value));
      const sent = await upload(file);
      if (!sent) throw new DOMException(`Choose a file for “${capital(spaced(key))}”.`);
      files[key] = sent;
    },
  };
}
