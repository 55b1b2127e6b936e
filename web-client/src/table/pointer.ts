/** Mouse, pen and fingers on the table: it tells hovers, clicks, drags and pinches apart. */
import { between, distance, subtract, type Point } from '../geometry';
import { edgeNear } from './dispatches';
import { grab, marking, panning, turnedTo, type Drag } from './drags';
import { ghostUnder, handleUnder, manUnder, pieceUnder, targetUnder } from './hits';
import type { Table } from './table.svelte';

/** A press that travels less than this many pixels is a click. */
const STEADY = 5;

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
      this.#drag = pans ? panning(this.table, start) : grab(this.table, start, this.#slack, adds);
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
    const piece = pieceUnder(this.table, this.#pixel(event), this.#slack);
    if (piece && !this.table.planner.tool) this.table.lookAt([piece.id]);
  }

  wheel(event: WheelEvent) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    const by = Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.002));
    this.table.look(this.table.camera.zoomed(by, this.#pixel(event)));
  }

  #abandon() {
    this.#drag?.end?.();
    this.#press = this.#drag = this.table.planner.draft.sketch = undefined;
  }

  #pixel({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.canvas.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  #aimedAt(pixel: Point): Point {
    const { camera, planner, scenario } = this.table;
    const point = camera.toTable(pixel);
    return planner.tool?.aim.at === 'edge' ? edgeNear(scenario, point).at : point;
  }

  #hover(pixel: Point) {
    const [table, slack] = [this.table, this.#slack];
    const { planner, camera } = table;
    const piece = pieceUnder(table, pixel, slack);
    [table.pointed, table.man] = [camera.toTable(pixel), manUnder(table, pixel)];
    if (table.lit[0] !== piece?.id) table.lit = piece ? [piece.id] : [];
    const grabs =
      (piece && planner.own(piece.id)) ??
      handleUnder(table, pixel, slack) ??
      ghostUnder(table, pixel, slack);
    const aims = planner.tool ?? (table.measuring || (table.eye ?? table.aim));
    if (table.aim) table.aim = { ...table.aim, at: table.pointed };
    table.eyed = piece && !aims && planner.isFoe(piece.id) ? piece.id : undefined;
    const cursor = aims ? 'crosshair' : grabs && planner.canOrder ? 'grab' : piece && 'pointer';
    this.canvas.style.cursor = cursor ?? '';
    const { tool, draft } = planner;
    if (tool?.aim.at === 'facing') draft.sketch = turnedTo(table, pixel);
    else if (tool && tool.aim.at !== 'unit') draft.sketch = planner.pointing(this.#aimedAt(pixel));
    else if (tool) {
      const target = targetUnder(table, pixel, slack);
      draft.sketch = target && planner.clerk.adding(tool, target.id);
    }
  }

  #pinch(fixed: Point, from: Point, to: Point) {
    const [before, after] = [between(fixed, from, 0.5), between(fixed, to, 0.5)];
    const by = distance(fixed, to) / (distance(fixed, from) || 1);
    this.table.look(this.table.camera.zoomed(by, before).panned(subtract(after, before)));
  }

  #click(pixel: Point, adds: boolean) {
    const [table, slack] = [this.table, this.#slack];
    const { planner, camera, playback } = table;
    table.man = manUnder(table, pixel);
    if (table.aim) return marking(table).drop(pixel);
    if (table.onpick) return table.onpick(pieceUnder(table, pixel, slack), camera.toTable(pixel));
    if (table.eye) return void (table.eye = camera.toTable(pixel));
    if (playback.timeline) return table.man ? undefined : playback.finish();
    const { tool } = planner;
    const piece = tool ? targetUnder(table, pixel, slack) : pieceUnder(table, pixel, slack);
    if (tool && planner.canOrder) {
      if ('to' in tool.action) return planner.pointAt(this.#aimedAt(pixel));
      if (tool.aim.at === 'unit' && piece) return planner.aimAt(piece.id);
      if (tool.aim.at === 'facing') planner.write(turnedTo(table, pixel));
      planner.putDown();
    } else if (piece && planner.confront(piece.id)) {
      return;
    } else if (piece && planner.own(piece.id)) {
      if (adds) planner.toggle(piece.id);
      else planner.select([piece.id]);
    } else if (!piece && adds && planner.canOrder && !table.instrument) {
      const from = planner.goal()?.at;
      if (from)
        planner.write(planner.marcher.moving(subtract(camera.toTable(pixel), from), 'extend'));
    } else if (planner.quarry) {
      planner.putDown();
    } else if (!handleUnder(table, pixel, slack)) {
      const chosen = piece?.id ?? ghostUnder(table, pixel, slack)?.unit.id;
      planner.select(chosen === undefined ? [] : [chosen]);
    }
  }
}
