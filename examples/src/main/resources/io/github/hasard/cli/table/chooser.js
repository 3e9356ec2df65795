// One decision: turns clicks on the board and on buttons into a move.
import { buttons, form } from "./buttons.js";
import { $, button, el, fill, shape } from "./dom.js";
import { forecast, menu, tip } from "./floats.js";
import { contains, distance, snap, toBoard, toInches, written } from "./inches.js";
import { Options, filled, idsOf, isAimed, pointsIn } from "./options.js";
import { capital, cardText, label, labels, nameOf, pieceOf, spaced } from "./words.js";

/** @import { Decision, Picture, Point } from "./api.js" */
/** @import { Board } from "./board.js" */
/** @import { Oddsmaker } from "./odds.js" */
/** @import { Option } from "./options.js" */

const FEW = 4; // So few moves on the board are buttons as well.

export class Chooser {
  /** What has been clicked so far. @type {string[]} */
  #picked = [];
  /** The template that a click on the open table fills. @type {Option | undefined} */
  #aim;
  /** Its points so far, in inches. @type {Point[]} */
  #points = [];
  /** Where the pointer or the arrow keys aim. @type {Point | undefined} */
  #cursor;
  /** @type {Option | undefined} */
  #hint;

  /**
   * @param {Decision} decision @param {Picture} picture @param {string} side the deciding seat's
   * @param {Board} board @param {Oddsmaker} odds @param {(move: string) => void} play
   */
  constructor(decision, picture, side, board, odds, play) {
    this.decision = decision;
    this.scene = picture.scene;
    this.side = side;
    this.board = board;
    this.odds = odds;
    this.play = play;
    this.options = new Options(decision, new Set(picture.board.parts.map(({ role, id }) => `${role}:${id}`)));
    this.#pick([]);
  }

  close() {
    for (const id of ["place-marks", "marks", "path", "choices", "forecast"]) fill($(id));
    this.board.svg.classList.remove("aiming");
    menu.hide();
    tip.hide();
  }

  /** Takes back the last click. */
  back() {
    this.#pick(this.#points.length || this.#aim !== this.#usualAim() ? this.#picked : this.#picked.slice(0, -1));
  }

  /** @param {Option} option */
  hint(option) {
    this.#hint = option;
    this.#render();
    this.#preview([option]);
  }

  /**
   * @param {string} id what was clicked, if anything @param {Point} at
   * @param {boolean} sure false for a finger, which cannot point at a move to see it first
   */
  click(id, at, sure) {
    const picked = this.#resolve(id);
    if (!picked && this.#isLook(id, at)) return;
    if (!picked) return this.#aim ? this.#shoot(at, sure) : this.#pick([]);
    const [only, other] = this.options.after(picked);
    const settled = only.listed && !other && only.steps.length === picked.length;
    const again = picked.join() === this.#picked.join();
    if (settled && (again || (sure && this.#isMeant(id, picked)))) this.play(only.text);
    else this.#pick(again ? picked.slice(0, -1) : picked);
  }

  /** Says what a click would do, or returns false if it would do nothing. @param {string} id @param {Point} at @param {DOMRect} anchor */
  point(id, at, anchor) {
    const picked = this.#resolve(id);
    if (!menu.box.hidden) return false;
    this.unpoint();
    if (!picked) return !this.#isLook(id, at) && this.#aimAt(at);
    const options = this.options.after(picked);
    const ready = options.filter(option => option.listed && option.steps.length === picked.length);
    if (options.length > ready.length) return false;
    const texts = labels(ready, this.scene, this.#known());
    tip.show(anchor, ...texts.slice(0, FEW).map(text => el("h3", {}, text)), texts.length > FEW && "…");
    this.#preview(ready.length > 2 ? [] : ready);
    return true;
  }

  /** Clears what pointing has brought up. */
  unpoint() {
    tip.hide();
    const ready = menu.box.hidden ? [] : this.options.ready(this.#picked);
    this.#preview(ready.length === 1 ? ready : []);
  }

  /** Moves the aim by a key, or returns false if nothing is being aimed. @param {number} east @param {number} north in inches */
  nudge(east, north) {
    const { scale } = this.scene;
    if (!this.#aim || !scale) return false;
    const [x, y] = this.#cursor ?? this.#start() ?? toBoard(scale, this.#region()[0]?.[0] ?? [0, 0]);
    this.board.svg.focus();
    return this.#aimAt([x + east * scale.perInch, y - north * scale.perInch]);
  }

  /** Takes the point that is aimed at. */
  confirm() {
    if (this.#cursor) this.#shoot(this.#cursor, true);
  }

  /**
   * The clicks so far, once this one is added: it may go on from them, or replace some. A click on a piece that is no
   * target counts for the place that it is in.
   * @param {string} id
   */
  #resolve(id) {
    for (const meant of [id, `place:${pieceOf(this.scene, id)?.place}`]) {
      for (let kept = this.#picked.length; kept >= 0; kept--) {
        const before = this.#picked.slice(0, kept);
        if (this.options.targets(before).has(meant)) return [...before, meant];
      }
    }
    return undefined;
  }

  /** Whether a click is surely a move, and not a look at a card or a change of piece. @param {string} id @param {string[]} picked */
  #isMeant(id, picked) {
    const acting = picked.length > 1 || this.options.subject.length > 0;
    if (!picked.includes(id)) return acting && this.#isHostile(id);
    if (id.startsWith("place:")) return true;
    if (this.#alsoMeant(picked).length) return false;
    return picked.length > 1 ? !this.options.targets([]).has(id) : this.options.isUniform() || (acting && this.#isHostile(id));
  }

  /** The moves on the place that the last piece clicked stands in, which the click may as well have meant. @param {string[]} picked */
  #alsoMeant(picked) {
    const piece = pieceOf(this.scene, picked.at(-1) ?? "");
    return piece ? this.options.ready([...picked.slice(0, -1), `place:${piece.place}`]).filter(option => option.listed) : [];
  }

  /** Whether a click on a piece that is no target only asks for its card. @param {string} id @param {Point} at */
  #isLook(id, at) {
    const { scale } = this.scene;
    const piece = pieceOf(this.scene, id);
    return piece && !(scale && piece !== this.#mover() && contains(this.#region(), snap(toInches(scale, at), this.#region())));
  }

  /** Whether it is a piece of another side, or a place that holds one. @param {string} id */
  #isHostile(id) {
    return this.scene.pieces.some(piece => piece.side && piece.side !== this.side && piece.presence === "in-play"
      && (id === `piece:${piece.id}` || id === `place:${piece.place}`));
  }

  /** The ids that a label need not name. */
  #known() {
    const { pieces, places } = this.decision;
    return [...this.#picked, ...this.options.subject, ...pieces.length || places.length > 1 ? [] : idsOf(this.decision)];
  }

  #usualAim() {
    return this.options.ready(this.#picked).find(option => isAimed(option) && option.blanks.length === 1);
  }

  /** @param {string[]} picked @param {Option} [aim] */
  #pick(picked, aim) {
    this.#picked = picked;
    this.#aim = this.scene.scale ? aim ?? this.#usualAim() : undefined;
    this.#points = [];
    this.#cursor = undefined;
    this.#render();
  }

  #region() {
    return this.#aim?.blanks[this.#points.length].region ?? [];
  }

  /** The piece that an option moves over the table. @param {Option | undefined} option */
  #mover(option = this.#aim) {
    return pieceOf(this.scene, this.#picked.at(-1) ?? this.options.subject.at(-1) ?? (option && idsOf(option)[0]) ?? "");
  }

  #start() {
    return this.#mover()?.position ?? undefined;
  }

  /** Shows the way to a point, its length, and what would come of going there. @param {Point} at */
  #aimAt(at) {
    const { scale } = this.scene;
    if (!this.#aim || !scale) return false;
    this.#cursor = at;
    const points = [...this.#points, snap(toInches(scale, at), this.#region())];
    const way = this.#showWay(points);
    const length = way.slice(1).reduce((sum, point, i) => sum + distance(way[i], point), 0) / scale.perInch;
    const { x, y } = this.board.camera.screenAt(at);
    tip.show(new DOMRect(x - 16, y + 16, 32, 32), el("h3", {}, `${capital(spaced(this.#aim.kind))} ${length.toFixed(1)}″`),
      points.length === this.#aim.blanks.length && this.odds.of(filled(this.#aim, points.map(written)), tip.place));
    return true;
  }

  /** Fills the next blank with a point. A finger aims with one tap, and confirms with another. @param {Point} at @param {boolean} sure */
  #shoot(at, sure) {
    const { scale } = this.scene;
    if (!this.#aim || !scale) return;
    const aimed = sure ? at : this.#cursor;
    if (!aimed || distance(aimed, at) > scale.perInch) {
      this.#aimAt(at);
      tip.box.append(el("p", { className: "minor" }, "Tap it again to go there."));
      return;
    }
    const points = [...this.#points, snap(toInches(scale, aimed), this.#region())];
    if (points.length === this.#aim.blanks.length) return this.play(filled(this.#aim, points.map(written)));
    this.#points = points;
    this.#render();
    this.#showWay(points);
  }

  /** @param {Point[]} points in inches @param {Option} [option] */
  #showWay(points, option) {
    const { scale } = this.scene;
    const mover = this.#mover(option);
    const way = scale && points.length ? [...mover?.position ? [mover.position] : [], ...points.map(point => toBoard(scale, point))] : [];
    this.board.path(way, mover?.size ?? 0);
    return way;
  }

  /** Shows where some moves lead, and their odds. @param {Option[]} options */
  #preview(options) {
    this.#showWay(pointsIn(options[0]?.text ?? ""), options[0]);
    $("path").append(...options.flatMap(idsOf).flatMap(id => this.board.outline(id, "previewed") ?? []));
    forecast(...options.map(option => el("section", {}, el("h3", {}, label(option, this.scene, [])), this.odds.of(option.text))));
  }

  #render() {
    const focused = document.activeElement?.matches(":focus-visible");
    this.close();
    const picked = this.#picked;
    const targets = this.options.targets(picked);
    const ready = this.options.ready(picked);
    const last = picked.length > 0 && !targets.size && !this.#aim;
    // Once nothing is left to click, the other targets stay in sight.
    this.#renderMarks(last ? picked.slice(0, -1) : picked);
    const onBoard = [...targets.values()].flat().filter(option => option.listed);
    const few = (onBoard.length <= FEW && ready.length <= FEW && !this.#aim) || targets.size === 1;
    const shown = few ? [...ready, ...onBoard] : ready;
    const all = el("details", { ontoggle: () => all.children.length > 1 || all.append(this.#everything()) }, el("summary", {}, "All moves"));
    fill($("choices"),
      this.#hint && el("p", { className: "hint" }, "Hint: ", this.#button(this.#hint, label(this.#hint, this.scene, []))),
      el("p", { className: "guide" }, this.#guide(few && onBoard.length === [...targets.values()].flat().length ? [] : [...targets]), (picked.length > 0 || this.#aim !== this.#usualAim()) && button("Back", () => this.back(), "quiet")),
      el("div", { className: "buttons" }, ...this.#buttons(shown, this.#known())),
      this.options.all.length > shown.length && all);
    if (last) this.#renderMenu([...ready, ...this.#alsoMeant(picked)]);
    if (focused) focusFirst();
  }

  /** @param {[string, Option[]][]} targets */
  #guide(targets) {
    const chosen = this.#picked.map(id => nameOf(this.scene, id)).join(" → ");
    const roles = [...Map.groupBy(targets, ([id]) => id.split(":")[0])].map(([role, some]) =>
      `${role} (${verbs(some.flatMap(([, options]) => options)).join(", ")})`);
    const blank = this.#aim?.blanks[this.#points.length];
    const point = blank && (this.#aim?.blanks.length === 1 ? "a point in the shaded area" : `the “${blank.name}” point`);
    const wanted = [point, roles.length && `a marked ${roles.join(" or ")}`].filter(Boolean).join(", or ");
    return el("span", {}, chosen && el("b", {}, `${chosen}. `), wanted && `Click ${wanted}.`);
  }

  /** @param {string[]} picked */
  #renderMarks(picked) {
    const { board, scene } = this;
    const { scale } = scene;
    const acting = picked.length > 0 || this.options.subject.length > 0;
    const named = !this.options.isUniform();
    const tags = [];
    /** @type {SVGElement[]} */
    const marks = [];
    for (const [id, options] of this.options.targets(picked)) {
      const hostile = acting && this.#isHostile(id);
      const mark = board.outline(id, hostile ? "target hostile" : "target");
      const words = verbs(options).map(capital).join(" / ");
      const centre = board.centre(id);
      if (!mark || !centre) continue;
      Object.assign(mark, { tabIndex: 0, role: "button", ariaLabel: `${nameOf(scene, id)}: ${words}` }).dataset.id = id;
      marks.push(mark);
      const drop = -1.3 * (pieceOf(scene, id)?.size ?? -26 * board.unit);
      if (hostile && named) tags.push(board.tag([centre[0], centre[1] + drop], words, "hostile"));
    }
    const [pieces, places] = ["on-piece", "on-place"].map(kind => marks.filter(mark => mark.classList.contains(kind)));
    fill($("place-marks"), ...places,
      ...scale ? this.#region().map(corners => shape("polygon", { class: "region", points: corners.map(at => toBoard(scale, at)).join(" ") })) : []);
    fill($("marks"), ...pieces,
      ...[...this.options.subject, ...this.#picked].map(id => board.outline(id, "picked")),
      ...(this.#hint ? idsOf(this.#hint) : []).map(id => board.outline(id, "hinted")),
      ...tags);
    board.svg.classList.toggle("aiming", Boolean(this.#aim));
  }

  /** @param {Option[]} ready */
  #renderMenu(ready) {
    const id = this.#picked[this.#picked.length - 1];
    const centre = this.board.centre(id);
    if (!centre) return;
    const { x, y } = this.board.camera.screenAt(centre);
    const anchor = new DOMRect(x - 20, y - 20, 40, 40);
    menu.show(anchor, el("h3", {}, nameOf(this.scene, id)),
      el("div", { className: "buttons" }, ...this.#buttons(ready, this.#known()),
        this.#picked.length > 1 && this.options.targets([]).has(id) && button("Choose this one instead", () => this.#pick([id]))));
    this.unpoint();
  }

  /** Every move as a button and every template as a form, for whoever would rather not use the board. */
  #everything() {
    const [plain, forms] = [true, false].map(wanted =>
      this.options.all.filter(option => (!option.blanks.length || Boolean(isAimed(option) && this.scene.scale)) === wanted));
    return el("div", { className: "buttons" }, ...forms.map(template => form(template, this.play)), ...this.#buttons(plain, this.options.subject));
  }

  /** @param {Option[]} options @param {string[]} known */
  #buttons(options, known) {
    return buttons(options, labels(options, this.scene, known), (option, text) => this.#button(option, text));
  }

  /** @param {Option} option @param {string} text */
  #button(option, text) {
    if (isAimed(option)) {
      return Object.assign(button(text, () => this.#pick(option.steps, option), "aim"), { ariaPressed: String(option === this.#aim) });
    }
    const made = button(text, () => this.play(option.text), "move");
    const card = cardText(option, this.scene);
    if (card) made.append(el("small", {}, card));
    made.onpointerenter = made.onfocus = () => this.#preview([option]);
    made.onpointerleave = made.onblur = () => made.isConnected && this.unpoint();
    return made;
  }
}

/** @param {Option[]} options */
const verbs = options => [...new Set(options.map(({ kind }) => spaced(kind)))];

/** Gives the keyboard the likeliest thing to choose next. */
export function focusFirst() {
  for (const choice of ["#menu button", "#choices .hint button", "#marks .target", ".target", "#choices .buttons button"]) {
    const found = /** @type {HTMLElement | null} */ (document.querySelector(choice));
    if (found) return found.focus({ preventScroll: true });
  }
}
