/** Mouse, pen and fingers on the editor's map. */
import { bearing, between, bounds, clamp, distance, subtract, type Point } from '../../geometry';
import type { Editor } from '../editor.svelte';
import { formOf, pointsOf, shifted, snapped, withPoints, type Part } from '../parts';
import { isSame, withValue } from '../paths';
import { gripAt, partAt, type Grip } from './aim';
import { ringOf, simplified } from './freehand';
import type { Standing } from './picture';

/** In pixels: how near counts as on a thing, and how far a press may stray and still be a tap. */
const REACH = { mouse: 9, touch: 18 };
const STRAY = { mouse: 4, touch: 9 };
/** How closely a stroke is followed, in pixels. */
const FIDELITY = 3;
const TURN_BY = 5;

/** What a drag does as it goes and when it ends, by places on the table. */
interface Drag {
  move(at: Point, step: Point): void;
  end?(): void;
}

export class Hand {
  /** Being drawn round units, to select them. */
  box = $state.raw<[Point, Point]>();
  /** Something that can be taken is under the mouse. */
  isOver = $state(false);
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
  readonly #fingers = new Map<number, Point>();
  #press?: Point;
  #drag?: Drag;
  #device: keyof typeof REACH = 'mouse';

  constructor(
    private readonly editor: Editor,
    private readonly pieces: () => Standing[],
  ) {}

  get #camera() {
    return this.editor.lens.camera;
  }

  get #slack() {
    return REACH[this.#device] / this.#camera.scale;
  }

  down(event: PointerEvent, pixel: Point) {
    this.#device = event.pointerType === 'touch' ? 'touch' : 'mouse';
    this.#fingers.set(event.pointerId, pixel);
    if (this.#fingers.size > 1) return this.abandon();
    this.#press = pixel;
    if (event.button !== 0) this.#drag = this.#pan();
  }

  move(event: PointerEvent, pixel: Point) {
    const [before, at] = [this.#fingers.get(event.pointerId), this.#camera.toTable(pixel)];
    this.editor.cursor = snapped(this.editor.draft, at);
    if (!before) {
      this.isOver = !!gripAt(this.editor, at, this.#slack) || !!this.#partAt(at);
      return;
    }
    const other = [...this.#fingers].find(([id]) => id !== event.pointerId)?.[1];
    this.#fingers.set(event.pointerId, pixel);
    if (other) return this.#pinch(other, before, pixel);
    if (!this.#press) return;
    if (!this.#drag && distance(this.#press, pixel) < STRAY[this.#device]) return;
    this.#drag ??= this.#begin(this.#camera.toTable(this.#press), event.shiftKey);
    this.#drag.move(at, subtract(pixel, before));
  }

  up(event: PointerEvent) {
    this.#fingers.delete(event.pointerId);
    const { dragged, folio } = this.editor;
    if (dragged) folio.change(dragged);
    if (this.#drag) this.#drag.end?.();
    else if (this.#press) this.tap(this.#camera.toTable(this.#press), event.shiftKey);
    this.#drag = undefined;
    this.abandon();
    if (this.#device === 'touch') this.editor.cursor = undefined;
  }

  cancel(event: PointerEvent) {
    this.#fingers.delete(event.pointerId);
    this.abandon();
  }

  abandon() {
    if (this.#drag && this.editor.tool) this.editor.corners = [];
    this.#press = this.#drag = this.box = this.editor.dragged = undefined;
  }

  tap(at: Point, adding = false) {
    const { editor } = this;
    if (editor.tool) {
      const ends = [editor.corners.at(-1), editor.tool.form === 'area' && editor.corners[0]];
      const closes = ends.some((end) => end && distance(end, at) <= this.#slack);
      return closes && editor.canFinish ? editor.finish() : editor.addCorner(at);
    }
    if (gripAt(editor, at, this.#slack)) return;
    const part = this.#partAt(at);
    if (!adding || part?.[0] !== 'units') return editor.select(part ? [part] : []);
    const others = editor.selection.filter((it) => it[0] === 'units' && !isSame(it, part));
    editor.select(editor.isSelected(part) ? others : [...others, part]);
  }

  /** On a corner, it takes the corner out. */
  doubleTap(pixel: Point, since: unknown) {
    const grip = gripAt(this.editor, this.#camera.toTable(pixel), this.#slack);
    // A double click that has just finished a shape is on its last corner.
    if (grip?.kind !== 'corner' || since !== this.editor.draft) return;
    this.editor.removeCorner(grip.part, grip.corner, formOf(this.editor.draft, grip.part));
  }

  #partAt(at: Point) {
    return partAt(this.editor, this.pieces(), at, this.#slack);
  }

  #begin(from: Point, boxing: boolean): Drag {
    const { editor } = this;
    if (editor.tool) {
      const isFresh = editor.tool.form !== 'point' && editor.corners.length === 0;
      return isFresh ? this.#stroke(from) : this.#pan();
    }
    if (editor.eye && distance(editor.eye, from) <= 1.5 * this.#slack) {
      return { move: (at) => (editor.eye = snapped(editor.draft, at)) };
    }
    const [grip, part] = [gripAt(editor, from, this.#slack), this.#partAt(from)];
    if (grip) return { move: (at) => (editor.dragged = this.#gripped(grip, at)) };
    if (boxing) return { move: (at) => (this.box = [from, at]), end: () => this.#selectBoxed() };
    // Ground is moved only once it is selected, or no hill could be used to pan by.
    const isLoose = part && (editor.isSelected(part) || formOf(editor.draft, part) === 'point');
    if (!isLoose) return this.#pan();
    if (!editor.isSelected(part)) editor.select([part]);
    const { draft, sketch, selection } = editor;
    return {
      move: (at) => (editor.dragged = shifted(draft, sketch, selection, subtract(at, from))),
    };
  }

  #gripped({ kind, part, corner }: Grip, at: Point) {
    const { draft, sketch, range } = this.editor;
    const points = pointsOf(draft, sketch, part);
    const [middle = at] = points;
    if (kind === 'turn') {
      const facing = (Math.round(bearing(middle, at) / TURN_BY) * TURN_BY) % 360;
      return withValue(draft, [...part, 'facing'], facing);
    }
    if (kind === 'radius') {
      const radius = clamp(Math.round(distance(middle, at)), ...range('radius'));
      return withValue(draft, [...part, 'radius'], radius);
    }
    const [place, replaced] = kind === 'gap' ? [corner + 1, 0] : [corner, 1];
    return withPoints(draft, part, points.toSpliced(place, replaced, snapped(draft, at)));
  }

  #stroke(from: Point): Drag {
    const { editor } = this;
    editor.corners = [from];
    return {
      move: (at) => (editor.corners = [...editor.corners, at]),
      end: () => {
        const few = simplified(editor.corners, Math.max(0.6, FIDELITY / this.#camera.scale));
        const corners = editor.tool?.form === 'area' ? ringOf(few) : few;
        editor.corners = [];
        corners.forEach((corner) => editor.addCorner(corner));
        editor.finish();
      },
    };
  }

  #selectBoxed() {
    const [least, most] = bounds(this.box ?? []);
    const isInside = (at: Point) =>
      ([0, 1] as const).every((axis) => at[axis] >= least[axis] && at[axis] <= most[axis]);
    const boxed = this.pieces().filter(({ pose }) => isInside(pose.at));
    this.editor.select(boxed.map(({ index }): Part => ['units', index]));
  }

  #pan(): Drag {
    return { move: (_, step) => this.editor.lens.look(this.#camera.panned(step)) };
  }

  #pinch(other: Point, before: Point, now: Point) {
    const [was, is] = [between(other, before, 0.5), between(other, now, 0.5)];
    const by = distance(other, now) / (distance(other, before) || 1);
    this.editor.lens.look(this.#camera.zoomed(by, was).panned(subtract(is, was)));
  }
}
