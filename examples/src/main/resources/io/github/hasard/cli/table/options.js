// What a decision offers, as the clicks that lead to each move. Nothing here touches the page.

/** @import { Blank, Decision, Described, Point } from "./api.js" */

/**
 * A whole move, which is `listed`, or a template with blanks to fill.
 * @typedef {Described & { text: string, listed: boolean, blanks: Blank[], steps: string[] }} Option
 * Its `steps` are what to click, in order, as in `piece:joan` and then `place:2B.4`.
 */

const MOST_SPELT = 2000;

/** @param {Pick<Described, "pieces" | "places">} described */
export const idsOf = ({ pieces, places }) => [...pieces.map(id => `piece:${id}`), ...places.map(id => `place:${id}`)];

/** @param {string} text @param {Described} choice @returns {Option} */
export const listed = (text, choice) => ({ ...choice, text, listed: true, blanks: [], steps: idsOf(choice) });

/** Whether clicks on an open table fill all its blanks. @param {Option} option */
export const isAimed = ({ blanks }) => blanks.length > 0 && blanks.every(blank => blank.takes === "point");

/** The points that a move's text names, in inches. @param {string} text @returns {Point[]} */
export const pointsIn = text => [...text.matchAll(/(?<= )(-?[\d.]+),(-?[\d.]+)(?= |$)/g)].map(([, x, y]) => [+x, +y]);

/** @param {Option} template @param {string[]} values one for each blank */
export const filled = ({ text, blanks }, values) =>
  text.replace(/\{(.+?)}/g, (whole, name) => values[blanks.findIndex(blank => blank.name === name)] ?? whole);

/**
 * Each move of a template whose blanks are lists of words, if clicks can pick it out: by its pieces, or by a blank
 * that names what is on the board.
 * @param {Option} template @param {Set<string>} drawn @returns {Option[]}
 */
function spelt(template, drawn) {
  const lists = template.blanks.map(({ values }) => values ?? []);
  const roles = lists.map(values => ["piece", "place"].find(role => values.every(value => drawn.has(`${role}:${value}`))));
  const count = lists.reduce((product, values) => product * values.length, 1);
  if (count > MOST_SPELT || !(lists.length ? roles.some(Boolean) : template.pieces.length)) return [];
  const fillings = lists.reduce((all, values) => all.flatMap(some => values.map(value => [...some, value])), /** @type {string[][]} */ ([[]]));
  return fillings.map(values => listed(filled(template, values), {
    kind: template.kind,
    pieces: [...template.pieces, ...values.filter((_, i) => roles[i] === "piece")],
    places: values.filter((_, i) => roles[i] === "place"),
    details: Object.fromEntries(template.blanks.map(({ name }, i) => [name, values[i]])),
  }));
}

export class Options {
  /** @param {Decision} decision @param {Set<string>} drawn the ids of what is on the board */
  constructor(decision, drawn) {
    /** @type {Option[]} */
    this.all = [
      ...decision.moves.map((text, i) => listed(text, decision.choices[i])),
      ...(decision.accepts ?? []).map(({ kind, pattern, pieces, blanks }) =>
        ({ ...listed(pattern, { kind, pieces, places: [], details: {} }), listed: false, blanks })),
    ];
    /** What is chosen already, and so needs no click. */
    this.subject = decision.pieces.length === 1 ? [`piece:${decision.pieces[0]}`] : [];
    const moves = new Set(decision.moves);
    const every = [...this.all, ...this.all.flatMap(option => option.listed ? [] : spelt(option, drawn)).filter(({ text }) => !moves.has(text))];
    const trim = () => every.forEach(option => option.steps = option.steps.filter(id => drawn.has(id) && !this.subject.includes(id)));
    trim();
    /** Those that are in plain sight. The rest are forms, and paths of several points to some piece. */
    this.usual = every.filter(option => option.listed || (isAimed(option) && (option.blanks.length === 1 || !option.steps.length)));
    for (let shared; (shared = this.#sharedStep()); trim()) this.subject.push(shared);
  }

  /** Those that begin with some clicks. @param {string[]} picked */
  after(picked) {
    return this.usual.filter(({ steps }) => picked.every((id, i) => steps[i] === id));
  }

  /** What can be clicked next, and the options that each leads to. @param {string[]} picked */
  targets(picked) {
    return Map.groupBy(this.after(picked).filter(({ steps }) => steps.length > picked.length), ({ steps }) => steps[picked.length]);
  }

  /** Those that need no more pieces or places. @param {string[]} picked */
  ready(picked) {
    return this.after(picked).filter(({ steps }) => steps.length === picked.length);
  }

  /** Whether all that is on the board is one kind of move, so that a click on a piece can mean nothing else. */
  isUniform() {
    return new Set(this.usual.filter(({ steps }) => steps.length).map(({ kind }) => kind)).size === 1;
  }

  /** The only thing that can be clicked, if more clicks can follow it. */
  #sharedStep() {
    const [only, other] = this.targets([]);
    return only && !other && !this.ready([]).some(isAimed) && only[1].some(option => option.steps.length > 1 || isAimed(option)) ? only[0] : "";
  }
}
