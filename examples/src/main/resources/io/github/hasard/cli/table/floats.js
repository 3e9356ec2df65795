// What floats over the page: the tip, the menu, the odds, a card and a notice.
import { $, button, el, fill } from "./dom.js";
import { capital, pieceOf, placeOf, spaced } from "./words.js";

/** @import { Scene } from "./api.js" */
/** @import { Child } from "./dom.js" */

const GAP = 10;

/** A box that stands beside something, and stays within the window. */
class Float {
  #anchor = new DOMRect();

  /** @param {string} id */
  constructor(id) {
    this.box = $(id);
  }

  /** @param {DOMRect} anchor @param {...Child} content */
  show(anchor, ...content) {
    this.#anchor = anchor;
    fill(this.box, ...content);
    this.box.hidden = false;
    this.place();
  }

  place = () => {
    const { left, right, top, height } = this.#anchor;
    const { offsetWidth, offsetHeight, style } = this.box;
    const x = right + GAP + offsetWidth < innerWidth ? right + GAP : left - GAP - offsetWidth;
    style.left = `${Math.max(4, x)}px`;
    style.top = `${Math.max(4, Math.min(top + Math.min(height / 2, 60) - 18, innerHeight - offsetHeight - 4))}px`;
  };

  hide() {
    this.box.hidden = true;
    fill(this.box);
  }
}

export const tip = new Float("tip");
export const menu = new Float("menu");

/** Lays odds over the story, where they hide nothing of the board; or with none, clears them. @param {...Child} content */
export const forecast = (...content) => fill($("forecast"), ...content);

/** Shows the card of a piece or a place; or with no such id, none. @param {Scene} [scene] @param {string} [id] */
export function showCard(scene, id = "") {
  const piece = scene && pieceOf(scene, id);
  const thing = piece ?? (scene && placeOf(scene, id));
  const card = $("card");
  card.hidden = !thing;
  card.dataset.of = thing ? id : "";
  if (!thing) return fill(card);
  const side = scene?.sides.find(each => each.id === piece?.side);
  const figures = thing.figures.filter(({ value, maximum }) => thing.text.length ? maximum : value);
  const close = Object.assign(button("×", () => showCard(), "close"), { ariaLabel: "Close the card" });
  fill(card,
    el("h2", { className: side?.colour }, thing.name, close),
    el("p", { className: "minor" }, [side?.name, thing.remark].filter(Boolean).join(" · ")),
    ...thing.text.map(line => el("p", {}, line)),
    el("p", { className: "figures" }, ...figures.map(({ key, value, maximum }) =>
      el("span", {}, `${capital(spaced(key))} `, el("b", {}, maximum ? `${value} of ${maximum}` : String(value))))));
}

let fading = 0;

/** Says something for long enough to read it; or with no text, stops. @param {string} [text] */
export function notice(text = "") {
  clearTimeout(fading);
  fill($("notice"), text);
  fading = setTimeout(() => fill($("notice")), 3000 + 50 * text.length);
}
