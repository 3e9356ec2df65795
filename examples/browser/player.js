// A player who knows no game, and has only a mouse. It clicks whatever the page marks.

/** @import { Page } from "playwright-core" */

/** The same numbers from 0 to 1 for the same seed. @param {number} seed */
export const chance = seed => () => (seed = seed * 48271 % 2147483647) / 2147483647;

/** Waits for a `decision`, a `menu`, a `curtain` or a `result`, and says which. @param {Page} page */
export async function settled(page) {
  if (!page.url().includes("/play#")) await page.waitForURL(/\/play#/);
  return page.evaluate(async () => {
    for (const end = Date.now() + 60_000; Date.now() < end; await new Promise(resolve => setTimeout(resolve, 10))) {
      const found = document.querySelector("#result, #curtain:not([hidden])")
        ?? document.querySelector("#decision[data-turn=decision]:not([aria-busy=true]) ~ #menu:not([hidden])")
        ?? document.querySelector("#decision[data-turn=decision]:not([aria-busy=true])");
      if (found) return found.id;
    }
    throw new Error(`The page still says: ${document.getElementById("decision")?.innerText}`);
  });
}

/** Times each click that plays a move, until its answer has been drawn. @param {Page} page */
export async function timeClicks(page) {
  const times = await page.evaluateHandle(() => {
    const taken = /** @type {number[]} */ ([]);
    const decision = /** @type {HTMLElement} */ (document.getElementById("decision"));
    let clicked = 0;
    addEventListener("click", event => clicked = event.timeStamp, true);
    new MutationObserver(() => {
      const from = clicked;
      clicked = 0;
      if (from) requestAnimationFrame(() => setTimeout(() => taken.push(performance.now() - from)));
    }).observe(decision, { attributeFilter: ["data-version"] });
    return taken;
  });
  return async () => {
    const sorted = (await times.jsonValue()).sort((one, other) => one - other);
    const at = (/** @type {number} */ share) => Math.round(sorted[Math.floor(share * sorted.length)]);
    return `${sorted.length} moves were answered in ${at(0.5)} ms at the median, and ${at(0.95)} ms at the 95th percentile`;
  };
}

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
 * @param {Page} page @param {() => number} random @param {string[]} [first] selectors to prefer
 */
export async function clickSomething(page, random, first = []) {
  const id = await settled(page);
  if (id === "result") return "over";
  const buttons = "#choices > .buttons .move";
  const wishes = id === "curtain" ? ["#curtain button"] : id === "menu" ? ["#menu .move"] : [...first, random() < 0.3 ? buttons : ".target, .region", buttons, ".target, .region"];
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
    const kind = await clickSomething(page, random, clicks.point ? [] : [".region"]);
    if (kind === "over") return clicks;
    clicks[kind]++;
  }
  throw new Error(`The game is not over after ${most} clicks.`);
}
