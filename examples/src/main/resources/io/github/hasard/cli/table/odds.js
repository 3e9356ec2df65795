// Asks for the odds of what is pointed at, one move at a time, and puts them into a table.
import { refusal } from "./api.js";
import { el, fill } from "./dom.js";
import { capital } from "./words.js";

/** @import { Chance, Odds } from "./api.js" */

const DWELL = 90; // A pointer that passes over a move in fewer milliseconds does not ask about it.
const MOST_ROWS = 7;
const WEIGHT = ["ending", "presence", "figure", "track", "place", "tag", "position"];

export class Oddsmaker {
  /** @type {Map<string, Odds | string>} */
  #known = new Map();
  #queue = Promise.resolve();

  /** @param {(move: string) => Promise<Odds>} ask */
  constructor(ask) {
    this.ask = ask;
  }

  /**
   * An element that comes to hold the odds of a move, or why it would be refused. Nothing is asked once it has left the page.
   * @param {string} move @param {() => void} [grown] told when it has been filled
   */
  of(move, grown = () => {}) {
    const box = el("div", { className: "odds" });
    const known = this.#known.get(move);
    if (known) fill(box, ...table(known));
    else setTimeout(() => this.#queue = this.#queue.then(() => this.#work(move, box, grown)), DWELL);
    return box;
  }

  /** @param {string} move @param {HTMLElement} box @param {() => void} grown */
  async #work(move, box, grown) {
    if (!box.isConnected) return;
    const slow = setTimeout(() => fill(box, el("p", { className: "minor" }, "Working out the odds…")), 200);
    const odds = this.#known.get(move) ?? await this.ask(move).catch(thrown => refusal(thrown).message);
    clearTimeout(slow);
    this.#known.set(move, odds);
    fill(box, ...table(odds));
    if (box.isConnected) grown();
  }
}

/** @param {Odds | string} odds */
function table(odds) {
  if (typeof odds === "string") return [el("p", { className: "refused" }, odds)];
  const changes = odds.changes.toSorted((one, other) => WEIGHT.indexOf(one.kind) - WEIGHT.indexOf(other.kind));
  const certain = changes.filter(change => change.numerator === change.denominator);
  const all = changes.filter(change => !certain.includes(change));
  const grave = all.some(({ kind }) => ["presence", "figure"].includes(kind));
  const doubtful = all.filter(({ kind }) => !grave || !["tag", "position"].includes(kind));
  if (!doubtful.length) {
    const told = certain.filter(({ kind }) => !["position", "place", "tag"].includes(kind));
    const lines = [...odds.gloss ? [odds.gloss] : [], ...told.map(({ text }) => text)];
    return lines.slice(0, MOST_ROWS).map(text => el("p", { className: "minor" }, capital(text)));
  }
  const miss = odds.outcomes.find(outcome => outcome.changes.length === certain.length);
  // No one piece may crowd out the others.
  const chief = [...Map.groupBy(doubtful, ({ kind, id }) => `${kind} ${id}`).values()].flatMap(some => some.slice(0, 3)).slice(0, MOST_ROWS);
  const sure = certain.filter(({ kind }) => ["ending", "presence"].includes(kind));
  const rows = [...sure, ...chief, ...miss ? [{ ...miss, text: sure.length ? "nothing more" : "no change" }] : []];
  const more = all.length > chief.length ? " Lesser changes are left out." : "";
  return [
    el("table", {}, ...rows.map(chance => row(chance, odds.exact))),
    el("p", { className: "minor" }, (odds.exact ? "Exact, if later choices are the bot's." : "An estimate: it hangs on a secret, or has too many cases.") + more),
  ];
}

/** @param {Chance} chance @param {boolean} exact */
function row({ text, numerator, denominator, probability }, exact) {
  const percent = numerator === denominator ? "100" : probability < 0.0005 ? "<0.1" : probability > 0.9995 ? ">99.9" : (100 * probability).toFixed(1);
  const made = el("tr", {},
    el("td", {}, capital(text)),
    el("td", { className: "number" }, `${percent}%`),
    el("td", { className: "number minor" }, exact && denominator.length < 7 && `${numerator}/${denominator}`));
  made.style.setProperty("--share", `${100 * probability}%`);
  return made;
}
