// Options as buttons and forms.
import { el } from "./dom.js";
import { filled } from "./options.js";
import { capital, spaced } from "./words.js";

/** @import { Option } from "./options.js" */

const CROWD = 4; // So many buttons of one kind share a heading.

/**
 * Buttons for some options. A crowd that begins with the same words has those as its heading, and the rest on small buttons.
 * @param {Option[]} options @param {string[]} labels
 * @param {(option: Option, text: string) => HTMLElement} make
 */
export function buttons(options, labels, make) {
  const kinds = Map.groupBy(options.map((option, i) => ({ option, words: labels[i].split(" ") })), ({ option }) => option.kind);
  // What stands alone, as passing does, comes first, where it can always be found.
  const rank = (/** @type {{ option: Option }[]} */ [{ option }, other]) => !option.listed ? 3 : other ? 2 : Number(option.text.includes(" "));
  return [...kinds.values()].sort((one, other) => rank(one) - rank(other)).flatMap(kind => {
    const [{ words: first }] = kind;
    let shared = 0;
    while (kind.length >= CROWD && kind.every(({ words }) => words.length > shared + 1 && words[shared] === first[shared])) shared++;
    // A word stays with the number that follows it, unless that number is all that differs.
    if (shared > 1 && /^\d/.test(first[shared]) && first.length > shared + 2) shared--;
    const made = kind.map(({ option, words }) => make(option, capital(words.slice(shared).join(" "))));
    const heading = first.slice(0, shared).join(" ");
    return shared ? [el("fieldset", { className: "crowd" }, el("legend", {}, heading), ...made)] : made;
  });
}

/** A template as its own words, with a field for each blank. @param {Option} template @param {(move: string) => void} play */
export function form(template, play) {
  const fields = template.blanks.map(({ name, takes, min, max, values }) => {
    const common = { ariaLabel: name, required: true };
    if (values?.length) return el("select", common, ...values.map(value => el("option", { value }, spaced(value))));
    if (takes === "number") return el("input", { ...common, type: "number", min: `${min}`, max: `${max}`, value: `${min}` });
    return el("input", { ...common, placeholder: takes === "point" ? "x,y" : name });
  });
  const parts = capital(template.text).split(/\{(.+?)}/)
    .map((part, i) => i % 2 ? fields[template.blanks.findIndex(({ name }) => name === part)] : part);
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    play(filled(template, fields.map(({ value }) => value)));
  };
  return el("form", { onsubmit }, ...parts, el("button", {}, "Play"));
}
