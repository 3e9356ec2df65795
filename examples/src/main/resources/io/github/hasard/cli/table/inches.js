// Points of an open table, which moves give in inches east and north.

/** @import { Point, Scale } from "./api.js" */

const REACH = 0.5; // A click this near a region was meant for it.
const INSET = 0.12; // A region holds a little more than the legal points, so its very edge will not do.

/** @param {Scale} scale @param {Point} point @returns {Point} */
export const toInches = ({ origin, perInch }, [x, y]) => [(x - origin[0]) / perInch, (origin[1] - y) / perInch];

/** @param {Scale} scale @param {Point} inches @returns {Point} */
export const toBoard = ({ origin, perInch }, [east, north]) => [origin[0] + east * perInch, origin[1] - north * perInch];

/** @param {Point} point */
export const written = point => point.map(length => +length.toFixed(2)).join(",");

/** @param {Point} one @param {Point} other */
export const distance = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);

/** A point just outside a region, moved a little way in: halfway, if the region is thin. @param {Point} point @param {Point[][]} region */
export function snap(point, region) {
  if (!region.length || contains(region, point)) return point;
  const edge = region.flatMap(sides).map(([from, to]) => nearest(point, from, to))
    .reduce((best, next) => distance(point, next) < distance(point, best) ? next : best);
  const gap = distance(point, edge);
  if (gap > REACH || gap === 0) return point;
  const inward = (/** @type {number} */ depth) => between(point, edge, 1 + depth / gap);
  let depth = 0.01;
  while (depth < 2 * INSET && contains(region, inward(depth))) depth += 0.01;
  return inward(depth / 2);
}

/** @param {Point[][]} region @param {Point} point */
export function contains(region, [x, y]) {
  const crosses = (/** @type {Point[]} */ [from, to]) =>
    from[1] > y !== to[1] > y && x < from[0] + (y - from[1]) * (to[0] - from[0]) / (to[1] - from[1]);
  return region.some(corners => sides(corners).filter(crosses).length % 2 === 1);
}

/** @param {Point[]} corners */
const sides = corners => corners.map((corner, i) => [corner, corners[(i + 1) % corners.length]]);

/** @param {Point} from @param {Point} to @param {number} share @returns {Point} */
const between = (from, to, share) => [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];

/** The point of a side that is nearest to another. @param {Point} point @param {Point} from @param {Point} to */
function nearest(point, from, to) {
  const along = (point[0] - from[0]) * (to[0] - from[0]) + (point[1] - from[1]) * (to[1] - from[1]);
  return between(from, to, Math.min(1, Math.max(0, along / (distance(from, to) ** 2 || 1))));
}
