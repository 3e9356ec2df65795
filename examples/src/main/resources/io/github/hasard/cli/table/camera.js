// Zooms and pans the board, by wheel, drag, pinch or key.

/** @import { Point } from "./api.js" */

const MOST_ZOOM = 8;
const DRAG = 6; // A pointer that moves fewer pixels than this has clicked.
const MARGIN = 0.015;

export class Camera {
  #width = 1;
  #height = 1;
  #zoom = 1;
  /** The point of the board that is in the middle. @type {Point} */
  #at = [0, 0];
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  #dragged = false;

  /** @param {SVGSVGElement} svg @param {() => void} moved */
  constructor(svg, moved) {
    this.svg = svg;
    this.moved = moved;
    svg.addEventListener("wheel", event => {
      event.preventDefault();
      this.zoomBy(Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : 0.002)), this.pointAt(event.x, event.y));
    }, { passive: false });
    svg.addEventListener("pointerdown", event => {
      if (event.button) return;
      if (event.isPrimary) this.#dragged = false;
      this.#pointers.set(event.pointerId, [event.x, event.y]);
    });
    addEventListener("pointermove", event => this.#drag(event));
    addEventListener("pointerup", event => this.#pointers.delete(event.pointerId));
    addEventListener("pointercancel", event => this.#pointers.delete(event.pointerId));
    svg.addEventListener("click", event => this.#dragged && event.stopImmediatePropagation(), true);
  }

  /** Shows the whole of a board, unless it is of the size in hand. @param {{ width: number, height: number }} board */
  frame({ width, height }) {
    if (width === this.#width && height === this.#height) return;
    this.#width = width;
    this.#height = height;
    this.fit();
  }

  fit() {
    this.#zoom = 1;
    this.#look(this.#at);
  }

  /** @param {number} factor @param {Point} [fixed] the point that stays where it is */
  zoomBy(factor, fixed = this.#at) {
    const zoom = Math.min(MOST_ZOOM, Math.max(1, this.#zoom * factor));
    const kept = this.#zoom / zoom;
    this.#zoom = zoom;
    this.#look([fixed[0] + (this.#at[0] - fixed[0]) * kept, fixed[1] + (this.#at[1] - fixed[1]) * kept]);
  }

  /** @param {number} right @param {number} down in pixels */
  pan(right, down) {
    const { a } = this.#toScreen();
    this.#look([this.#at[0] + right / a, this.#at[1] + down / a]);
  }

  /** Brings a point to the middle, if it is out of sight. @param {Point} point */
  reveal(point) {
    if (this.#zoom === 1) return;
    const { x, y } = this.screenAt(point);
    const { left, right, top, bottom } = this.svg.getBoundingClientRect();
    if (x < left || x > right || y < top || y > bottom) this.#look(point);
  }

  /** @param {number} screenX @param {number} screenY @returns {Point} */
  pointAt(screenX, screenY) {
    const { x, y } = new DOMPoint(screenX, screenY).matrixTransform(this.#toScreen().inverse());
    return [x, y];
  }

  /** @param {Point} point */
  screenAt(point) {
    return new DOMPoint(...point).matrixTransform(this.#toScreen());
  }

  #toScreen() {
    return this.svg.getScreenCTM() ?? new DOMMatrix();
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const from = this.#pointers.get(event.pointerId);
    if (!from || (!this.#dragged && Math.hypot(event.x - from[0], event.y - from[1]) < DRAG)) return;
    const other = [...this.#pointers.values()].find(pointer => pointer !== from);
    // A board that is all in sight cannot be dragged, so a hand that slips has still clicked.
    if (!other && this.#zoom === 1) return;
    this.#dragged = true;
    this.#pointers.set(event.pointerId, [event.x, event.y]);
    if (other) {
      const spread = Math.hypot(event.x - other[0], event.y - other[1]);
      this.zoomBy(spread / Math.max(1, Math.hypot(from[0] - other[0], from[1] - other[1])), this.pointAt(...other));
    } else {
      this.pan(from[0] - event.x, from[1] - event.y);
    }
  }

  /** Looks at a point, or as near it as keeps the board in sight. @param {Point} point */
  #look([x, y]) {
    const edge = MARGIN * this.#width;
    const [width, height] = [this.#width, this.#height].map(length => (length + 2 * edge) / this.#zoom);
    const left = Math.min(Math.max(x - width / 2, -edge), this.#width + edge - width);
    const top = Math.min(Math.max(y - height / 2, -edge), this.#height + edge - height);
    this.#at = [left + width / 2, top + height / 2];
    this.svg.setAttribute("viewBox", `${left} ${top} ${width} ${height}`);
    this.moved();
  }
}
