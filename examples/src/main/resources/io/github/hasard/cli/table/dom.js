// Making elements. Every string given here becomes text, never markup.

/** @typedef {Node | string | null | undefined | false} Child */

/** @param {string} id */
export const $ = id => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const $svg = id => /** @type {SVGSVGElement} */ (document.querySelector(`svg#${id}`));

/** @param {Element} parent @param {...Child} children Those that are false, null or empty are left out. */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap(child => child || []));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<Omit<HTMLElementTagNameMap[Tag], "autocomplete">>} [properties]
 * @param {...Child} children
 */
export function el(tag, properties = {}, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  fill(made, ...children);
  return made;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} [attributes]
 * @param {...Child} children
 */
export function shape(tag, attributes = {}, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  fill(made, ...children);
  return made;
}

/** A click's handler that ignores the second half of a double click. @param {() => unknown} act */
export const once = act => (/** @type {MouseEvent} */ event) => void (event.detail < 2 && act());

/** @param {string} text @param {() => unknown} act @param {string} [className] */
export const button = (text, act, className = "") => el("button", { type: "button", className, onclick: once(act) }, text);

/** Shows the page's dialog, with a button that closes it. @param {string} title @param {Child[]} content */
export function dialog(title, content, close = "Close") {
  const box = /** @type {HTMLDialogElement} */ ($("dialog"));
  fill(box, el("h2", { id: "dialog-title" }, title), ...content, button(close, () => box.close(), "quiet"));
  if (!box.open) box.showModal();
  return box;
}

/** A link to a game, ready to copy. @param {string} label @param {string} key */
export function linkRow(label, key) {
  const field = el("input", { readOnly: true, value: new URL(`play#${key}`, location.href).href, onfocus: () => field.select() });
  const copy = button("Copy", async () => {
    field.select();
    // Only a secure page has a clipboard.
    if (navigator.clipboard) await navigator.clipboard.writeText(field.value);
    else document.execCommand("copy");
    copy.textContent = "Copied";
  });
  return el("div", { className: "link" }, el("label", {}, el("span", {}, label), field), copy);
}
