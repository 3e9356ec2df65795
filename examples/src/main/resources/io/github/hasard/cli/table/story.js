// The story so far, and the herald under the board that tells the latest beat with its dice.
import { $, el, fill, shape } from "./dom.js";
import { capital, spaced } from "./words.js";

/** @import { Beat } from "./api.js" */
/** @typedef {{ die: string, face: string }} Die */

const MOST_DICE = 16;
/** Where the pips of each face lie, in a grid of three by three. */
const PIPS = new Map([["1", [4]], ["2", [2, 6]], ["3", [2, 4, 6]], ["4", [0, 2, 6, 8]], ["5", [0, 2, 4, 6, 8]], ["6", [0, 2, 3, 5, 6, 8]]]);

/** Begins the story afresh. @param {Beat[]} beats @param {Node | false} [earlier] what leads to those before them */
export function retell(beats, earlier = false) {
  fill($("story"), earlier && el("li", {}, earlier), ...beats.map(entry));
  herald(beats.at(-1));
}

/** @param {Beat[]} beats */
export function tell(beats) {
  if (!beats.length) return;
  $("story").append(...beats.map(entry));
  herald(beats.at(-1));
}

/** How many milliseconds some beats take to follow. @param {Beat[]} beats */
export function readingTime(beats) {
  const letters = beats.flat().reduce((sum, { text }) => sum + text.length, 0);
  return letters && Math.min(3500, 400 + 12 * letters);
}

/** @param {Beat} beat */
const entry = beat => el("li", {}, ...beat.map(({ text }) => el("p", {}, text)));

/** @param {Beat} [beat] */
function herald(beat = []) {
  const dice = beat.flatMap(({ kind, details }) => {
    const single = typeof details.face === "number" || (details.face && kind.endsWith("rolled"));
    return single ? [{ die: "", face: String(details.face) }] : diceIn(details, "");
  }).slice(0, MOST_DICE);
  fill($("herald"), dice.length > 0 && el("div", { className: "dice" }, ...dice.map(die)), el("p", {}, beat.map(({ text }) => text).join(" ")));
  // Scrolling makes the browser lay the page out, so it waits until all else has been drawn.
  requestAnimationFrame(() => $("story").scrollTo(0, $("story").scrollHeight));
}

/**
 * The dice among an event's details: each list called `dice` or `faces`, and each object with a `die` and a `face`.
 * @param {unknown} value @param {string} key @returns {Die[]}
 */
function diceIn(value, key) {
  if (Array.isArray(value)) {
    return value.flatMap(item => typeof item !== "object" && ["dice", "faces"].includes(key) ? [{ die: "", face: String(item) }] : diceIn(item, ""));
  }
  if (!value || typeof value !== "object") return [];
  if ("die" in value && "face" in value) return [{ die: String(value.die), face: String(value.face) }];
  return Object.entries(value).flatMap(([name, inner]) => diceIn(inner, name));
}

/** @param {Die} thrown */
function die({ die, face }) {
  const pips = PIPS.get(face)?.map(at => shape("circle", { cx: 2.5 + 2.5 * (at % 3), cy: 2.5 + 2.5 * Math.floor(at / 3), r: 0.95 }));
  const made = el("span", { className: pips || /^\d+$/.test(face) ? "cast plain" : "cast", role: "img", ariaLabel: `${die} ${face}` },
    pips ? shape("svg", { viewBox: "0 0 10 10" }, ...pips) : capital(spaced(face)), !pips && el("small", {}, die));
  made.dataset.die = die;
  return made;
}
