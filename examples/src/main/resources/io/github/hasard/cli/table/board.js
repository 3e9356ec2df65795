// The board, and the marks that are laid over it. A mark's shape and line say what it means, as well as its colour.
import { Camera } from "./camera.js";
import { $, $svg, fill, shape } from "./dom.js";
import { distance } from "./inches.js";
import { boxOf, middle, paint } from "./picture.js";
import { pieceOf, placeOf, spaced } from "./words.js";

/** @import { Picture, Piece, Point } from "./api.js" */

export class Board {
  svg = $svg("board");
  /** @type {Picture | undefined} */
  #picture;

  /** @param {() => void} moved told when the board is zoomed or panned */
  constructor(moved) {
    this.camera = new Camera(this.svg, moved);
  }

  /** One unit of a board of the usual width, in this one's units. */
  get unit() {
    return (this.#picture?.board.width ?? 960) / 960;
  }

  /** @param {Picture} picture @param {string[]} named the ids that the latest events name */
  show(picture, named) {
    const before = this.#picture?.scene.title === picture.scene.title ? this.#picture : undefined;
    const { width, height, parts } = picture.board;
    this.#picture = picture;
    // The marks on places go between these two layers, so that they dim no piece.
    const firstPiece = parts.findIndex(({ role }) => role === "piece");
    const split = firstPiece < 0 ? parts.length : firstPiece;
    paint($("places"), parts.slice(0, split));
    paint($("pieces"), parts.slice(split));
    const edge = 9 * this.unit;
    fill($("paper"), shape("rect", { x: -edge, y: -edge, width: width + 2 * edge, height: height + 2 * edge, rx: edge / 2 }));
    this.camera.frame(picture.board);
    fill($("news"), ...named.filter(id => id.startsWith("piece:")).map(id => this.outline(id, "named")),
      ...picture.scene.pieces.flatMap(piece => this.#changes(before && pieceOf(before.scene, `piece:${piece.id}`), piece)));
    const first = named.map(id => this.centre(id)).find(Boolean);
    if (first) this.camera.reveal(first);
  }

  clear() {
    this.#picture = undefined;
    for (const layer of ["places", "pieces"]) paint($(layer), []);
    fill($("news"));
  }

  /** @param {string} id @returns {Point | undefined} */
  centre(id) {
    if (!this.#picture) return undefined;
    const { scene } = this.#picture;
    const box = this.#box(id);
    return box && (pieceOf(scene, id)?.position ?? placeOf(scene, id)?.centre ?? middle(box));
  }

  /** A shape round a piece or a place, if it is on the board. @param {string} id @param {string} style */
  outline(id, style) {
    if (!this.#picture) return undefined;
    const { scene } = this.#picture;
    const [piece, place, box] = [pieceOf(scene, id), placeOf(scene, id), this.#box(id)];
    const gap = 3 * this.unit;
    const common = { class: `mark ${piece ? "on-piece" : "on-place"} ${style}` };
    if (!box) return undefined;
    if (place?.outline.length) return shape("polygon", { ...common, points: place.outline.join(" ") });
    if (piece?.position && piece.size && box.width < 5 * piece.size) {
      return shape("circle", { ...common, cx: piece.position[0], cy: piece.position[1], r: piece.size + gap });
    }
    return shape("rect", { ...common, x: box.x - gap, y: box.y - gap / 3, width: box.width + 2 * gap, height: box.height + gap / 1.5, rx: 2 * gap });
  }

  /** A few words at a point. @param {Point} at @param {string} text @param {string} style */
  tag([x, y], text, style) {
    return shape("text", { class: `tag ${style}`, x, y, "font-size": 15 * this.unit, "stroke-width": 5 * this.unit }, text);
  }

  /** Shows a way over the table, with a ring at its end. @param {Point[]} points @param {number} radius */
  path(points, radius) {
    const end = points.at(-1);
    fill($("path"), end && shape("polyline", { class: "way", points: points.join(" ") }),
      end && shape("circle", { class: "ghost", cx: end[0], cy: end[1], r: radius || 8 * this.unit }));
  }

  /** @param {string} id */
  #box(id) {
    const parts = this.#picture?.board.parts ?? [];
    return boxOf($("pieces"), parts, id) ?? boxOf($("places"), parts, id);
  }

  /** A trail behind a piece that has moved, and a word over one that has been hit. @param {Piece | undefined} was @param {Piece} piece */
  #changes(was, piece) {
    if (!was?.position) return [];
    const at = piece.position ?? was.position;
    const losses = piece.figures.flatMap(({ key, value, maximum }) => {
      const lost = (was.figures.find(figure => figure.key === key)?.value ?? value) - value;
      return maximum && lost > 0 ? [`−${lost} ${spaced(key)}`] : [];
    });
    const fate = was.presence === piece.presence ? "" : { down: "Down", gone: "Out" }[piece.presence];
    const word = fate || losses[0];
    const went = was.place !== piece.place || (this.#picture?.scene.scale && distance(was.position, at) > 0);
    return [
      went ? shape("polyline", { class: "trail", points: [was.position, at].join(" ") }) : null,
      word ? this.tag([at[0], at[1] - piece.size], word, "hit") : null,
    ];
  }
}
