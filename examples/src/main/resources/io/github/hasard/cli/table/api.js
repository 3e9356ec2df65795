// The requests that the table answers, and the shapes of their replies. `hasard schema` gives a scene's type in full.

/**
 * @typedef {[number, number]} Point
 * @typedef {{ key: string, value: number, maximum?: number }} Figure
 * @typedef {{ id: string, name: string, remark: string, text: string[], figures: Figure[] }} Named
 * @typedef {Named & { side: string | null, place: string | null, presence: string, position: Point | null, size: number }} Piece
 * @typedef {Named & { outline: Point[], centre: Point | null }} Place
 * @typedef {{ id: string, name: string, colour: string, symbol: string }} Side
 * @typedef {{ origin: Point, perInch: number }} Scale
 * @typedef {{ title: string, caption: string, scale: Scale | null, sides: Side[], places: Place[], pieces: Piece[],
 *   cards: { id: string, name: string, text: string }[] }} Scene
 *
 * @typedef {{ kind: string, pieces: string[], places: string[], details: Record<string, unknown> }} Described
 * @typedef {Described & { text: string }} GameEvent
 * @typedef {{ name: string, takes: "number" | "point" | "words", unit?: string, min?: number, max?: number,
 *   region?: Point[][], values?: string[] }} Blank
 * @typedef {{ kind: string, pattern: string, pieces: string[], blanks: Blank[] }} Template
 * @typedef {Described & { turn: "decision", prompt: string, moves: string[], choices: Described[], accepts?: Template[] }} Decision
 * @typedef {{ turn: "over", winners: string[], scores: Record<string, number>, summary: string }} Over
 * @typedef {{ text: string, numerator: string, denominator: string, probability: number }} Chance
 * @typedef {{ exact: boolean, gloss: string, outcomes: (Chance & { changes: unknown[] })[], changes: (Chance & { kind: string, id: string })[] }} Odds
 *
 * @typedef {{ role: string, id: string, x: number, y: number, markup: string }} Part
 * @typedef {{ width: number, height: number, parts: Part[] }} Pane
 * @typedef {{ scene: Scene, board: Pane, legend: Pane, panel: Pane, action: Pane }} Picture
 * @typedef {GameEvent[]} Beat What a seat saw of one move or roll.
 * @typedef {Picture & { era: string, version: string, beats: number, behind: boolean, recap: Beat[] | null, news: Beat[],
 *   due: string | null, status: Decision | Over | null, mayDownload: boolean, trouble: string }} Frame
 * @typedef {{ name: string, side: string, taker: string }} Seat
 * @typedef {{ name: string, title: string, seats: Seat[], yours: string[], due: string | null, undo: string,
 *   spectatorKey: string | null }} About
 *
 * @typedef {{ key: string, help: string, type: string, values: string[], min: number, max: number, usual: string | null }} Setting
 * @typedef {{ id: string, title: string, settings: Setting[], rules: string[] }} Offer
 * @typedef {{ title: string, seats: Seat[], bots: string[], picture: Picture | null }} Preview
 * @typedef {{ key: string, seats: string[], here: boolean }} Link
 * @typedef {{ name: string, title: string, takers: Record<string, string>, links: Link[], result: string | null, played: string }} Listing
 *
 * @typedef {{ catalogue: { games: Offer[] }, open: { games: Listing[] }, preview: Preview, start: Listing, "put-away": object,
 *   about: About, frame: Frame, story: { beats: Beat[] }, play: object, undo: object, resign: object,
 *   hint: { move: string, choice: Described }, odds: Odds, record: object }} Replies
 */

/** The table's answer to a request that it will not carry out, or the lack of any answer. */
export class Refusal extends Error {
  /** @param {string} code @param {string} message */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/**
 * @template {keyof Replies} Op
 * @param {string} key from the page's link
 * @param {Op} op
 * @param {object} [body]
 * @param {AbortSignal} [signal]
 * @returns {Promise<Replies[Op]>}
 */
export async function call(key, op, body = {}, signal) {
  const headers = { Authorization: `Bearer ${encodeURIComponent(key)}`, "Content-Type": "application/json" };
  const reply = await fetch(`api/${op}`, { method: "POST", headers, body: JSON.stringify(body), signal })
    .then(response => response.json())
    .catch(() => ({ error: { code: "offline", message: "The table does not answer. Is its program still running?" } }));
  if (reply.error) throw new Refusal(reply.error.code, reply.error.message);
  return reply;
}

/** Whatever was thrown, as a refusal. A fault of the page's own is thrown on. @param {unknown} thrown */
export function refusal(thrown) {
  if (thrown instanceof Refusal) return thrown;
  throw thrown;
}
