// A player who knows no game, and has only a mouse. It clicks whatever the page marks.

/** @import { Page } from "playwright-core" */

/** The same numbers from 0 to 1 for the same seed. @param {number} seed */
export const chance = seed => () => (seed = seed * 48271 % 2147483647) / 2147483647;

/** Waits until there is something to decide, a curtain or a result. @param {Page} page */
export const settled = page => page.waitForSelector(
  "#table:not([inert]) #decision[data-turn=decision]:not([aria-busy=true]), #curtain:not([hidden]), #result", { state: "attached" });

/** @param {Page} page */
export const version = page => page.getAttribute("#decision", "data-version");

/**
 * Where a mouse could click each element of a selector: for a place or a region, clear of the pieces in it.
 * @param {Page} page @param {string} selector @param {number} [luck] from 0 to 1, which picks the element and the point
 */
export const spot = (page, selector, luck = 0) => page.evaluate(({ selector, luck }) => {
  const all = [...document.querySelectorAll(selector)];
  const first = Math.floor(luck * all.length);
  for (const element of [...all.slice(first), ...all.slice(0, first)]) {
    if (element instanceof HTMLElement) element.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = element.getBoundingClientRect();
    const region = element.matches(".region") && /** @type {SVGPolygonElement} */ (element);
    for (let i = 0; i < 200; i++) {
      const n = region ? i + Math.floor(luck * 9973) : i;
      const at = { x: Math.round(x + width * ((0.5 + n * 0.7549) % 1)), y: Math.round(y + height * ((0.5 + n * 0.5698) % 1)) };
      const stack = document.elementsFromPoint(at.x, at.y);
      const clear = element.matches(".on-piece, button") || !stack.some(each => each.closest("[data-id^='piece:']"));
      const inside = region
        ? stack[0]?.closest("#board") && region.isPointInFill(new DOMPoint(at.x, at.y).matrixTransform(region.getScreenCTM()?.inverse()))
        : element.contains(stack[0]);
      if (inside && clear) return { ...at, kind: region ? "point" : element.matches("button") ? "button" : "mark" };
    }
  }
  return undefined;
}, { selector, luck });

/**
 * Makes one click of those that the page offers, and says of what kind it was; or "over" if there is a result.
 * @param {Page} page @param {() => number} random
 */
export async function clickSomething(page, random) {
  const found = await settled(page);
  const [id, menu] = await found.evaluate(() =>
    [document.querySelector("#result, #curtain:not([hidden])")?.id, !document.getElementById("menu")?.hidden]);
  if (id === "result") return "over";
  const buttons = "#choices > .buttons .move";
  const wishes = id ? ["#curtain button"] : menu ? ["#menu .move"] : [random() < 0.3 ? buttons : ".target, .region", buttons, ".target, .region"];
  for (const wish of wishes) {
    const at = await spot(page, wish, random());
    if (at) return page.mouse.click(at.x, at.y).then(() => at.kind);
  }
  throw new Error(`Nothing can be clicked at: ${await page.innerText("#decision")}`);
}

/** Plays to the end, and counts the clicks of each kind. @param {Page} page @param {number} seed */
export async function playOut(page, seed, most = 20_000) {
  const random = chance(seed);
  /** @type {Record<string, number>} */
  const clicks = { mark: 0, button: 0, point: 0 };
  for (let i = 0; i < most; i++) {
    const kind = await clickSomething(page, random);
    if (kind === "over") return clicks;
    clicks[kind]++;
  }
  throw new Error(`The game is not over after ${most} clicks.`);
}
