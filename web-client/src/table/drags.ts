/**
 * What a drag on the table does, which is settled by where it starts. The wheel and the keys work
 * during one, so each pixel goes through the camera as it is at that moment.
 */
import type { Order } from '../generated';
import { bearing, bounds, subtract, type Point } from '../geometry';
import type { Course } from '../orders/planner.svelte';
import { ghostUnder, handleUnder, pieceUnder } from './hits';
import { centre, type Piece } from './scene';
import type { Table } from './table.svelte';

const SNAP_DEGREES = 5;

export interface Drag {
  move(pixel: Point): void;
  drop?(pixel: Point): void;
  /** Clears up, whether it was dropped or broken off. */
  end?(): void;
}

/** With `adds`, a drag from bare ground draws a box round units instead of panning. */
export function grab(table: Table, start: Point, slack: number, adds: boolean): Drag {
  const { planner, playback } = table;
  if (table.aim) return marking(table, start);
  if (table.measuring) return measuring(table, start);
  if (table.eye) return { move: (pixel) => (table.eye = table.camera.toTable(pixel)) };
  if (playback.timeline) return panning(table, start);
  const held = pieceUnder(table, start, slack);
  const carry = held && table.ongrab?.(held, table.camera.toTable(start));
  if (carry) return { move: (pixel) => carry(table.camera.toTable(pixel)) };
  if (!planner.canOrder) return panning(table, start);
  const handle = handleUnder(table, start, slack);
  if (handle?.kind === 'turn') return turning(table);
  if (handle) return carrying(table, handle.from, slack, 'extend');
  const piece = pieceUnder(table, start, slack, ({ id }) => !!planner.own(id));
  const id = piece?.id ?? ghostUnder(table, start, slack)?.unit.id;
  if (id === undefined) return adds ? boxing(table, start) : panning(table, start);
  if (!planner.selection.includes(id)) planner.select([id]);
  planner.quarry = undefined;
  return carrying(table, start, slack, piece ? 'afresh' : 'amend');
}

export function panning(table: Table, start: Point): Drag {
  const held = table.camera.toTable(start);
  return {
    move(pixel) {
      const { camera } = table;
      table.look(camera.panned(subtract(pixel, camera.toScreen(held))));
    },
  };
}

/** A press is a ping, and a drag an arrow. */
export function marking(table: Table, start?: Point) {
  const tail = start ? table.camera.toTable(start) : table.aim?.tail;
  const move = (pixel: Point) => {
    table.aim &&= { at: table.camera.toTable(pixel), tail };
  };
  return {
    move,
    drop: (pixel) => (move(pixel), table.mark()),
    end: () => (table.aim &&= { at: table.aim.at }),
  } satisfies Drag;
}

/** The orders, with the selection turned to face a pixel. */
export function turnedTo({ planner, camera }: Table, pixel: Point): Order[] {
  const from = planner.goal(planner.draft.orders)?.at ?? [0, 0];
  const facing = bearing(from, camera.toTable(pixel));
  return planner.marcher.turning(Math.round(facing / SNAP_DEGREES) * SNAP_DEGREES);
}

/** A clock or an umpire may end the opening in the middle of a drag, whose orders are then void. */
function inThisOpening(table: Table, { move, drop }: Omit<Drag, 'end'>): Drag {
  const { planner } = table;
  return {
    move: (pixel) => table.planner === planner && move(pixel),
    drop: (pixel) => table.planner === planner && drop?.(pixel),
  };
}

function turning(table: Table): Drag {
  const { planner } = table;
  return inThisOpening(table, {
    move: (pixel) => (planner.draft.sketch = turnedTo(table, pixel)),
    drop: (pixel) => planner.write(turnedTo(table, pixel)),
  });
}

/** Carries the selection. Dropped on an enemy, it attacks him. */
function carrying(table: Table, start: Point, slack: number, course: Course): Drag {
  const { planner } = table;
  const from = table.camera.toTable(start);
  const isFoe = ({ id }: Piece) => planner.isFoe(id) && planner.attacksOn(id).length > 0;
  const foeAt = (pixel: Point) => pieceUnder(table, pixel, slack / 2, isFoe);
  const orders = (pixel: Point) =>
    planner.marcher.moving(subtract(table.camera.toTable(pixel), from), course);
  return inThisOpening(table, {
    move: (pixel) => {
      const foe = foeAt(pixel);
      [table.lit, table.eyed] = [foe ? [foe.id] : [], foe?.id];
      planner.draft.sketch = foe ? undefined : orders(pixel);
    },
    drop: (pixel) => {
      const foe = foeAt(pixel);
      table.eyed = undefined;
      if (!foe) planner.write(orders(pixel));
      planner.putDown();
      if (foe) planner.fallOn(foe.id, course);
    },
  });
}

function measuring(table: Table, start: Point): Drag {
  const from = table.camera.toTable(start);
  return {
    move: (pixel) => (table.stretch = { kind: 'ruler', from, to: table.camera.toTable(pixel) }),
  };
}

function boxing(table: Table, start: Point): Drag {
  const from = table.camera.toTable(start);
  return {
    move: (pixel) => (table.stretch = { kind: 'box', from, to: table.camera.toTable(pixel) }),
    drop: (pixel) => {
      const { planner, camera, scene } = table;
      const [[left, low], [right, high]] = bounds([from, camera.toTable(pixel)]);
      const within = ([x, y]: Point) => x >= left && x <= right && y >= low && y <= high;
      const caught = scene.pieces.filter((it) => planner.own(it.id) && within(centre(it)));
      // In a rehearsal both sides are the player's own, and a selection is of one.
      planner.select(caught.filter(({ side }) => side === caught[0]?.side).map(({ id }) => id));
    },
    end: () => (table.stretch = undefined),
  };
}
