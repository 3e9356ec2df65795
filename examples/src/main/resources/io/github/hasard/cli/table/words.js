// Puts ids and moves into plain words, from the scene alone.
import { idsOf } from "./options.js";

/** @import { Scene, Seat } from "./api.js" */
/** @import { Option } from "./options.js" */

/** The keys of details that read well before their values, as in "move to Stairs". */
const LINKS = new Set(["to", "from", "at", "with", "by", "against", "paying", "facing"]);

/** @param {string} text */
export const capital = text => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} key such as `rally-point` */
export const spaced = key => key.replace(/(?<=\w)-(?=\w)/g, " ");

/** @param {string} id as in `piece:joan` */
export const bare = id => id.slice(id.indexOf(":") + 1);

/** @param {Scene} scene @param {string} id as in `piece:joan` */
export const pieceOf = (scene, id) => scene.pieces.find(piece => `piece:${piece.id}` === id);

/** @param {Scene} scene @param {string} id as in `place:2B.4` */
export const placeOf = (scene, id) => scene.places.find(place => `place:${place.id}` === id);

/** @param {Scene} scene @param {string} id */
export function nameOf(scene, id) {
  const name = (pieceOf(scene, id) ?? placeOf(scene, id))?.name;
  return name && name !== bare(id) ? name : capital(spaced(bare(id)));
}

/** A seat that is a whole side goes by that side's name. @param {Seat[]} seats @param {string} name @param {Scene} [scene] */
export function seatName(seats, name, scene) {
  const side = seats.find(seat => seat.name === name)?.side;
  const alone = seats.filter(seat => seat.side === side).length === 1;
  return (alone && scene?.sides.find(({ id }) => id === side)?.name) || capital(spaced(name));
}

/**
 * A move's text, with names for its ids.
 * @param {Option} option @param {Scene} scene
 * @param {string[]} known the ids that go without saying
 * @param {boolean} [exact] whether to give its points too
 */
export function label(option, scene, known, exact = false) {
  const ids = idsOf(option);
  const [verb, ...rest] = option.text.split(" ");
  // A piece that does something to another, or goes somewhere, is named first.
  const actor = ids.length > 1 && ids[0] === `piece:${rest[0]}` && !known.includes(ids[0]) ? ids[0] : "";
  const words = rest.map((word, i) => {
    const key = Object.keys(option.details).find(each => String(option.details[each]) === word && !rest.includes(each)) ?? "";
    const link = LINKS.has(key) ? `${key} ` : "";
    const id = ids.find(each => bare(each) === word);
    if (id && (id === actor || known.includes(id))) return "";
    if (id) return link + nameOf(scene, id) + (/^[a-z]/.test(rest[i + 1] ?? "") && !LINKS.has(rest[i + 1]) ? "," : "");
    if (/^\{.*}$/.test(word)) return option.blanks.length > 1 ? word.slice(1, -1) + "…" : "to a point…";
    if (/^[\d.-]+,[\d.-]+$/.test(word)) return exact ? `${link}(${word.replace(",", ", ")})` : "";
    if (/^\d+$/.test(word) && key && key !== verb) return key.endsWith("s") ? `${word} ${word === "1" ? key.slice(0, -1) : key}` : `${key} ${word}`;
    return link + (scene.cards.find(card => card.id === word)?.name ?? spaced(word));
  });
  const untold = ids.filter(id => !known.includes(id) && !` ${option.text} `.includes(` ${bare(id)} `));
  return capital([actor && `${nameOf(scene, actor)}:`, spaced(verb), ...words, ...untold.map(id => `(${nameOf(scene, id)})`)].filter(Boolean).join(" "));
}

/** Labels for some options, with their points where that is all that tells them apart.
 * @param {Option[]} options @param {Scene} scene @param {string[]} known */
export function labels(options, scene, known) {
  const short = options.map(option => label(option, scene, known));
  return short.map((text, i) => short.indexOf(text) === short.lastIndexOf(text) ? text : label(options[i], scene, known, true));
}

/** The text of the card that a move names, if it names one. @param {Option} option @param {Scene} scene */
export function cardText(option, scene) {
  const values = Object.values(option.details);
  return scene.cards.find(({ id }) => values.includes(id) || values.includes(bare(id)))?.text ?? "";
}
