// The pointer and the keyboard.
import { $, el } from "./dom.js";
import { showCard, tip } from "./floats.js";
import { idAt } from "./picture.js";
import { nameOf, pieceOf, placeOf } from "./words.js";

/** @import { Point, Scene } from "./api.js" */
/** @import { Board } from "./board.js" */
/** @import { Chooser } from "./chooser.js" */

const ARROWS = new Map([["ArrowLeft", [-1, 0]], ["ArrowRight", [1, 0]], ["ArrowUp", [0, 1]], ["ArrowDown", [0, -1]]]);

/**
 * @param {Board} board
 * @param {{ scene: () => Scene | undefined, chooser: () => Chooser | undefined, skip: () => unknown }} page
 */
export function listen(board, page) {
  const { svg, camera } = board;
  let finger = false;
  let pointed = "";

  /** @param {string} id @param {Point} at @param {DOMRect} anchor */
  function point(id, at, anchor) {
    const scene = page.scene();
    if (page.chooser()?.point(id, at, anchor) || !scene) return;
    const thing = pieceOf(scene, id) ?? placeOf(scene, id);
    if (thing && $("menu").hidden) tip.show(anchor, el("h3", {}, nameOf(scene, id)), el("p", { className: "minor" }, thing.remark || thing.text[0]));
    else tip.hide();
  }

  /** @param {string} id @param {Point} at */
  function choose(id, at) {
    showCard(page.scene(), id.startsWith("piece:") ? id : "");
    tip.hide();
    page.chooser()?.click(id, at, !finger);
  }

  addEventListener("pointerdown", event => {
    finger = event.pointerType === "touch";
    document.body.classList.remove("keyed");
  }, true);
  svg.addEventListener("click", event => event.detail < 2 && choose(idAt(event), camera.pointAt(event.x, event.y)));
  svg.addEventListener("contextmenu", event => {
    event.preventDefault();
    showCard(page.scene(), idAt(event));
  });
  svg.addEventListener("pointermove", event => {
    const id = idAt(event);
    if (event.pointerType === "touch" || event.buttons || (id === pointed && !tip.box.hidden && !svg.matches(".aiming"))) return;
    pointed = id;
    const reach = id.startsWith("piece:") ? 24 : 44;
    point(id, camera.pointAt(event.x, event.y), new DOMRect(event.x - reach, event.y + 14, 2 * reach, 30));
  });
  svg.addEventListener("pointerleave", event => event.pointerType === "touch" || (page.chooser()?.unpoint() ?? tip.hide()));
  // A listener for focus on an SVG element would make that element a stop for the Tab key.
  $("stage").addEventListener("focusin", event => {
    const mark = /** @type {Element} */ (event.target);
    const centre = board.centre(idAt(event));
    if (!centre || !mark.matches(":focus-visible")) return;
    camera.reveal(centre);
    point(idAt(event), centre, mark.getBoundingClientRect());
  });
  $("sides").addEventListener("click", event => idAt(event) && showCard(page.scene(), idAt(event)));
  $("zoom-in").onclick = () => camera.zoomBy(1.4);
  $("zoom-out").onclick = () => camera.zoomBy(1 / 1.4);
  $("zoom-fit").onclick = () => camera.fit();
  $("widen").onclick = () => $("widen").ariaPressed = String($("table").classList.toggle("wide"));

  /** Shows the card of what has the focus; or else of each piece in turn. @param {string} id @param {number} step */
  function card(id, step) {
    const ids = page.scene()?.pieces.map(piece => `piece:${piece.id}`) ?? [];
    const shown = $("card").dataset.of ?? "";
    showCard(page.scene(), id && !shown ? id : ids.at((ids.indexOf(shown) + step) % ids.length));
  }

  addEventListener("keydown", event => {
    const target = /** @type {Element} */ (event.target);
    const id = idAt(event);
    const arrow = ARROWS.get(event.key);
    const pressed = event.key === "Enter" || event.key === " ";
    document.body.classList.add("keyed");
    finger = false;
    // A key that is held down must not play move after move.
    if (event.repeat && (pressed || event.key === "u")) return event.preventDefault();
    if (target.closest("input, select, dialog, #curtain") || event.ctrlKey || event.metaKey || event.altKey) return;
    if (pressed && target.closest("button, a, summary")) return;
    if (arrow && !target.closest("#story, #sides")) {
      const step = event.shiftKey ? 0.1 : 0.5;
      if (!page.chooser()?.nudge(arrow[0] * step, arrow[1] * step)) camera.pan(arrow[0] * 60, -arrow[1] * 60);
    } else if (pressed && id) {
      choose(id, board.centre(id) ?? [0, 0]);
    } else if (pressed) {
      page.chooser()?.confirm();
      page.skip();
    } else if (event.key === "Escape") {
      showCard();
      page.chooser()?.back();
    } else if (event.key.toLowerCase() === "c") {
      card(id, event.shiftKey ? -1 : 1);
    } else {
      const shortcut = /** @type {HTMLElement | null} */ (document.querySelector(`[data-keys~="${CSS.escape(event.key.toLowerCase())}"]`));
      if (!shortcut || shortcut.hidden) return;
      shortcut.click();
    }
    event.preventDefault();
  });
}
