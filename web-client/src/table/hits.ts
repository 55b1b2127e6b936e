/** What lies under a pixel of the table. `slack` is how near, in pixels, counts as on a thing. */
import { distance, distanceToBlock, type Point } from '../geometry';
import { MEN_FROM } from './host';
import { manAt } from './men';
import { pieceAt, type Piece } from './scene';
import type { Table } from './table.svelte';

/** Centimetres. */
const ON_A_MAN = 1.4;

export function manUnder({ camera, scene }: Table, pixel: Point) {
  if (camera.scale >= MEN_FROM) return manAt(scene.pieces, camera.toTable(pixel), ON_A_MAN);
}

export function pieceUnder(
  table: Table,
  pixel: Point,
  slack: number,
  isWanted: (piece: Piece) => boolean = () => true,
) {
  const { camera, scene } = table;
  const man = manUnder(table, pixel);
  // In a melee a man may stand on the enemy's ground.
  const his = scene.pieces.find((piece) => piece.id === man?.unit && isWanted(piece));
  return his ?? pieceAt(scene.pieces, camera.toTable(pixel), slack / camera.scale, isWanted);
}

/** Among those that the choice in hand may be aimed at. */
export const targetUnder = (table: Table, pixel: Point, slack: number) =>
  pieceUnder(table, pixel, slack, ({ id }) => !!table.picture.targets?.includes(id));

export const handleUnder = ({ picture }: Table, pixel: Point, slack: number) =>
  picture.handles?.find(({ at }) => distance(at, pixel) <= slack + 4);

/** The player's own plan that ends there. */
export const ghostUnder = ({ camera, picture }: Table, pixel: Point, slack: number) =>
  picture.plans?.find(
    ({ waypoints, goal, size, allied }) =>
      waypoints.length > 0 &&
      !allied &&
      distanceToBlock(camera.toTable(pixel), goal, size) * camera.scale <= slack,
  );
