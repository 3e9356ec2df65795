// Draws the library's panes.
import { shape } from "./dom.js";

/** @import { Pane, Part, Point } from "./api.js" */

/** What each pane's element holds, by a name that a piece keeps as it moves. */
const drawn = /** @type {WeakMap<Element, Map<string, { g: SVGGElement, markup: string }>>} */ (new WeakMap());

/**
 * Keeps the elements that are already there, so that a piece slides to its new place.
 * @param {Element} parent @param {Part[]} parts
 */
export function paint(parent, parts) {
  const before = drawn.get(parent) ?? new Map();
  const now = new Map();
  for (const { role, id, x, y, markup } of parts) {
    let name = role === "none" ? markup : `${role}:${id}`;
    while (now.has(name)) name += "+";
    const part = before.get(name) ?? { g: shape("g", role === "none" ? {} : { "data-id": `${role}:${id}` }) };
    before.delete(name);
    // This is the only markup that the page takes in. The library has escaped every name in it.
    if (part.markup !== markup) part.g.innerHTML = part.markup = markup;
    part.g.style.transform = `translate(${x}px,${y}px)`;
    now.set(name, part);
  }
  before.forEach(({ g }) => g.remove());
  let next = parent.firstChild;
  for (const { g } of now.values()) {
    if (g === next) next = g.nextSibling;
    else parent.insertBefore(g, next);
  }
  drawn.set(parent, now);
}

/** Paints a pane as a whole picture, which is hidden if it is empty. @param {SVGSVGElement} svg @param {Pane} pane */
export function paintWhole(svg, pane) {
  svg.setAttribute("viewBox", `0 0 ${pane.width} ${pane.height}`);
  svg.style.display = pane.height ? "" : "none";
  paint(svg, pane.parts);
}

/**
 * The rectangle that a piece or a place covers, once it has come to rest.
 * @param {Element} parent @param {Part[]} parts @param {string} id as in `piece:joan`
 */
export function boxOf(parent, parts, id) {
  const part = parts.find(each => `${each.role}:${each.id}` === id);
  const box = drawn.get(parent)?.get(id)?.g.getBBox();
  return part && box && new DOMRect(part.x + box.x, part.y + box.y, box.width, box.height);
}

/** @param {DOMRect} box @returns {Point} */
export const middle = box => [box.x + box.width / 2, box.y + box.height / 2];

/** The piece, place or card under an event, as in `piece:joan`. @param {Event} event */
export const idAt = event => /** @type {Element} */ (event.target).closest("[data-id]")?.getAttribute("data-id") ?? "";
