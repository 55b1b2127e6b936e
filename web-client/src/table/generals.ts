/** Where generals are shown. The rules let one stand among troops, where he would hide them. */
import { centreOf, distance, distanceToBlock, offset, subtract, turned } from '../geometry';
import type { Point } from '../geometry';
import type { Piece } from './scene';

/** The radius of his base where he is drawn as a rider, in centimetres. */
export const GENERAL_BASE = 1.9;
/** The room that a general needs about him, in centimetres. */
const GIRTH = 2;
/** However thin a unit is, it is drawn about this deep. */
const THINNEST = 2.5;
const MOST_STEPS = 6;

const sizeOf = ({ size }: Piece) => ({ ...size, depth: Math.max(size.depth, THINNEST) });

/** Straight back to its rear, or to the flank if that is nearer. */
function outOf(piece: Piece, at: Point): Point {
  const { width, depth } = sizeOf(piece);
  const [right, ahead] = turned(subtract(at, piece.pose.at), -piece.pose.facing);
  const [flank, rear] = [width / 2 + GIRTH, -depth - GIRTH];
  return flank - Math.abs(right) < ahead - rear
    ? offset(piece.pose, right < 0 ? -flank : flank, ahead)
    : offset(piece.pose, right, rear);
}

/** The same pieces, with a `spot` for each general who would cover a unit or another general. */
export function standAside(pieces: Piece[]): Piece[] {
  const troops = pieces.filter(({ arm }) => arm !== 'general');
  const spots: Point[] = [];
  const coveredAt = (at: Point) =>
    troops.find((it) => distanceToBlock(at, it.pose, sizeOf(it)) < GIRTH * 0.9);
  const isClear = (at: Point) =>
    !coveredAt(at) && spots.every((it) => distance(it, at) >= GIRTH * 1.8);

  return pieces.map((piece) => {
    if (piece.arm !== 'general') return piece;
    const place = centreOf(piece.pose, piece.size);
    const covered = coveredAt(place);
    const first = covered ? outOf(covered, place) : place;
    let spot = first;
    // In a crowd he looks farther and farther about him, beginning behind.
    for (let step = 0; step < 8 * MOST_STEPS && !isClear(spot); step++) {
      const way = { at: first, facing: piece.pose.facing + 180 + 135 * step };
      spot = offset(way, 0, GIRTH * (1 + Math.floor(step / 8)));
    }
    if (!isClear(spot)) spot = first;
    spots.push(spot);
    return { ...piece, spot: spot === place ? undefined : spot };
  });
}
