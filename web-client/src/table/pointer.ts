/** Mouse, pen and fingers on the table. */
import type { Order } from '../generated';
import {
  bearing,
  between,
  bounds,
  distance,
  distanceToBlock,
  subtract,
  type Point,
} from '../geometry';
import type { Course } from '../orders/planner.svelte';
import { edgeNear } from './dispatches';
import { MEN_FROM } from './host';
import { manAt } from './men';
import { centre, pieceAt, type Piece } from './scene';
import type { Table } from './table.svelte';

/** A press that travels less than this many pixels is a click. */
const STEADY = 5;
const SNAP_DEGREES = 5;
/** Centimetres. */
const ON_A_MAN = 1.4;

interface Drag {
  move(pixel: Point): void;
  drop?(pixel: Point): void;
}

export class Pointer {
  readonly #touches = new Map<number, Point>();
  #press?: { at: Point; adds: boolean; pans: boolean };
  #drag?: Drag;
  /** How near, in pixels, counts as on a thing. */
  #slack = 10;

  constructor(
    private readonly table: Table,
    private readonly canvas: HTMLElement,
  ) {}

  down(event: PointerEvent) {
    this.canvas.setPointerCapture(event.pointerId);
    this.#slack = event.pointerType === 'touch' ? 20 : 10;
    const at = this.#pixel(event);
    this.#touches.set(event.pointerId, at);
    this.#abandon();
    if (this.#touches.size > 1) return;
    const adds =
      event.shiftKey || event.ctrlKey || event.metaKey || this.table.instrument === 'several';
    this.table.eyed = undefined;
    this.#press = { at, adds, pans: event.button !== 0 };
  }

  move(event: PointerEvent) {
    const at = this.#pixel(event);
    const before = this.#touches.get(event.pointerId);
    if (!before) return this.#hover(at);
    this.#touches.set(event.pointerId, at);
    const other = [...this.#touches].find(([id]) => id !== event.pointerId)?.[1];
    if (other) return this.#pinch(other, before, at);
    if (this.#press && !this.#drag && distance(at, this.#press.at) >= STEADY) {
      const { at: start, adds, pans } = this.#press;
      this.#drag = pans ? this.#pan(start) : this.#grab(start, adds);
    }
    this.#drag?.move(at);
  }

  up(event: PointerEvent) {
    this.#touches.delete(event.pointerId);
    if (this.#drag) this.#drag.drop?.(this.#pixel(event));
    else if (this.#press?.pans) this.table.planner.putDown();
    else if (this.#press) this.#click(this.#press.at, this.#press.adds);
    this.#abandon();
  }

  cancel(event: PointerEvent) {
    this.#touches.delete(event.pointerId);
    this.#abandon();
  }

  leave({ pointerType }: PointerEvent) {
    // A finger leaves as soon as it is lifted, and its man should stay.
    if (pointerType !== 'touch') this.table.man = undefined;
    [this.table.lit, this.table.pointed, this.table.eyed] = [[], undefined, undefined];
    if (!this.#drag) this.table.planner.draft.sketch = undefined;
  }

  doubleClick(event: MouseEvent) {
    const piece = this.#pieceAt(this.#pixel(event));
    if (piece && !this.table.planner.tool) this.table.lookAt([piece.id]);
  }

  wheel(event: WheelEvent) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    const by = Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.002));
    this.table.look(this.table.camera.zoomed(by, this.#pixel(event)));
  }

  #abandon() {
    this.#press = this.#drag = this.table.planner.draft.sketch = undefined;
    if (this.table.stretch?.kind === 'box') this.table.stretch = undefined;
  }

  #pixel({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.canvas.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  #pieceAt(pixel: Point, wanted: (piece: Piece) => boolean = () => true, slack = this.#slack) {
    const { camera, scene } = this.table;
    const [pieces, man] = [scene.pieces.filter(wanted), this.#manAt(pixel)];
    // In a melee a man may stand on the enemy's ground.
    const his = pieces.find(({ id }) => id === man?.unit);
    return his ?? pieceAt(pieces, camera.toTable(pixel), slack / camera.scale);
  }

  #manAt(pixel: Point) {
    const { camera, scene } = this.table;
    if (camera.scale >= MEN_FROM) return manAt(scene.pieces, camera.toTable(pixel), ON_A_MAN);
  }

  #aimedAt(pixel: Point): Point {
    const { camera, planner, scenario } = this.table;
    const point = camera.toTable(pixel);
    return planner.tool?.aim.at === 'edge' ? edgeNear(scenario, point).at : point;
  }

  #handleAt(pixel: Point) {
    return this.table.picture.handles?.find(({ at }) => distance(at, pixel) <= this.#slack + 4);
  }

  #ghostAt(pixel: Point) {
    const { camera, picture } = this.table;
    return picture.plans?.find(
      ({ waypoints, goal, size, allied }) =>
        waypoints.length > 0 &&
        !allied &&
        distanceToBlock(camera.toTable(pixel), goal, size) * camera.scale <= this.#slack,
    );
  }

  #hover(pixel: Point) {
    const { table } = this;
    const { planner, camera } = table;
    const piece = this.#pieceAt(pixel);
    [table.pointed, table.man] = [camera.toTable(pixel), this.#manAt(pixel)];
    if (table.lit[0] !== piece?.id) table.lit = piece ? [piece.id] : [];
    const grabs = (piece && planner.own(piece.id)) ?? this.#handleAt(pixel) ?? this.#ghostAt(pixel);
    const aims = planner.tool ?? (table.measuring || (table.eye ?? table.aim));
    if (table.aim) table.aim = { ...table.aim, at: table.pointed };
    table.eyed = piece && !aims && planner.isFoe(piece.id) ? piece.id : undefined;
    const cursor = aims ? 'crosshair' : grabs && planner.canOrder ? 'grab' : piece && 'pointer';
    this.canvas.style.cursor = cursor ?? '';
    const { tool, draft } = planner;
    if (tool?.aim.at === 'facing') draft.sketch = this.#turning(pixel);
    else if (tool && tool.aim.at !== 'unit') draft.sketch = planner.pointing(this.#aimedAt(pixel));
    else if (tool) {
      const target = this.#pieceAt(pixel, ({ id }) => !!table.picture.targets?.includes(id));
      draft.sketch = target && planner.clerk.adding(tool, target.id);
    }
  }

  #pinch(fixed: Point, from: Point, to: Point) {
    const [before, after] = [between(fixed, from, 0.5), between(fixed, to, 0.5)];
    const by = distance(fixed, to) / (distance(fixed, from) || 1);
    this.table.look(this.table.camera.zoomed(by, before).panned(subtract(after, before)));
  }

  #click(pixel: Point, adds: boolean) {
    const { planner, camera, playback, picture } = this.table;
    this.table.man = this.#manAt(pixel);
    if (this.table.aim) return this.#marking().drop(pixel);
    if (this.table.onpick) return this.table.onpick(this.#pieceAt(pixel), camera.toTable(pixel));
    if (this.table.eye) return this.#lookFrom(pixel);
    if (playback.timeline) return this.table.man ? undefined : playback.finish();
    const { tool } = planner;
    const piece = this.#pieceAt(pixel, ({ id }) => !tool || !!picture.targets?.includes(id));
    const orders = planner.canOrder;
    if (tool && orders) {
      if ('to' in tool.action) return planner.pointAt(this.#aimedAt(pixel));
      if (tool.aim.at === 'unit' && piece) return planner.aimAt(piece.id);
      if (tool.aim.at === 'facing') planner.write(this.#turning(pixel));
      planner.putDown();
    } else if (piece && planner.confront(piece.id)) {
      return;
    } else if (piece && planner.own(piece.id)) {
      if (adds) planner.toggle(piece.id);
      else planner.select([piece.id]);
    } else if (!piece && adds && orders && !this.table.instrument) {
      const from = planner.goal()?.at;
      if (from)
        planner.write(planner.marcher.moving(subtract(camera.toTable(pixel), from), 'extend'));
    } else if (planner.quarry) {
      planner.putDown();
    } else if (!this.#handleAt(pixel)) {
      const chosen = piece?.id ?? this.#ghostAt(pixel)?.unit.id;
      planner.select(chosen === undefined ? [] : [chosen]);
    }
  }

  #grab(start: Point, adds: boolean): Drag {
    const { planner, playback, measuring } = this.table;
    if (this.table.aim) return this.#marking(start);
    if (measuring) return this.#stretch('ruler', start);
    if (this.table.eye) return { move: (pixel) => this.#lookFrom(pixel) };
    const held = playback.timeline ? undefined : this.#pieceAt(start);
    const carry = held && this.table.ongrab?.(held, this.table.camera.toTable(start));
    if (carry) return { move: (pixel) => carry(this.table.camera.toTable(pixel)) };
    if (!planner.canOrder || playback.timeline) return this.#pan(start);
    const handle = this.#handleAt(start);
    if (handle?.kind === 'turn') return this.#sketching((pixel) => this.#turning(pixel));
    if (handle) return this.#carry(handle.from, 'extend');
    const piece = this.#pieceAt(start, ({ id }) => !!planner.own(id));
    const id = piece?.id ?? this.#ghostAt(start)?.unit.id;
    if (id === undefined) return adds ? this.#stretch('box', start) : this.#pan(start);
    if (!planner.selection.includes(id)) planner.select([id]);
    planner.quarry = undefined;
    return this.#carry(start, piece ? 'afresh' : 'amend');
  }

  #lookFrom(pixel: Point) {
    this.table.eye = this.table.camera.toTable(pixel);
  }

  /** A press is a ping, and a drag an arrow. */
  #marking(start?: Point): Required<Drag> {
    const { table } = this;
    const tail = start ? table.camera.toTable(start) : table.aim?.tail;
    const move = (pixel: Point) => {
      table.aim &&= { at: table.camera.toTable(pixel), tail };
    };
    return { move, drop: (pixel) => (move(pixel), table.mark()) };
  }

  #pan(start: Point): Drag {
    const { camera } = this.table;
    return { move: (pixel) => this.table.look(camera.panned(subtract(pixel, start))) };
  }

  #sketching(orders: (pixel: Point) => Order[]): Drag {
    const { planner } = this.table;
    return {
      move: (pixel) => (planner.draft.sketch = orders(pixel)),
      drop: (pixel) => planner.write(orders(pixel)),
    };
  }

  #turning(pixel: Point): Order[] {
    const { planner, camera } = this.table;
    const from = planner.goal(planner.draft.orders)?.at ?? [0, 0];
    const facing = bearing(from, camera.toTable(pixel));
    return planner.marcher.turning(Math.round(facing / SNAP_DEGREES) * SNAP_DEGREES);
  }

  /** Carries the selection. Dropped on an enemy, it attacks him. */
  #carry(start: Point, course: Course): Drag {
    const { planner, camera } = this.table;
    const isFoe = ({ id }: Piece) => planner.isFoe(id) && planner.attacksOn(id).length > 0;
    const foeAt = (pixel: Point) => this.#pieceAt(pixel, isFoe, this.#slack / 2);
    const orders = (pixel: Point) =>
      planner.marcher.moving(subtract(camera.toTable(pixel), camera.toTable(start)), course);
    return {
      move: (pixel) => {
        const foe = foeAt(pixel);
        [this.table.lit, this.table.eyed] = [foe ? [foe.id] : [], foe?.id];
        planner.draft.sketch = foe ? undefined : orders(pixel);
      },
      drop: (pixel) => {
        const foe = foeAt(pixel);
        this.table.eyed = undefined;
        if (!foe) planner.write(orders(pixel));
        planner.putDown();
        if (foe) planner.fallOn(foe.id, course);
      },
    };
  }

  #stretch(kind: 'ruler' | 'box', start: Point): Drag {
    const { table } = this;
    const { planner, camera, scene } = table;
    const from = camera.toTable(start);
    return {
      move: (pixel) => (table.stretch = { kind, from, to: camera.toTable(pixel) }),
      drop: (pixel) => {
        if (kind !== 'box') return;
        const [[left, low], [right, high]] = bounds([from, camera.toTable(pixel)]);
        const within = ([x, y]: Point) => x >= left && x <= right && y >= low && y <= high;
        const caught = scene.pieces.filter((it) => planner.own(it.id) && within(centre(it)));
        planner.select(caught.filter(({ side }) => side === caught[0]?.side).map(({ id }) => id));
      },
    };
  }
}
