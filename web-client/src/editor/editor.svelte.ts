/** The editor's state: what is selected, the tool in hand, and what the server makes of the draft. */
import { createContext } from 'svelte';
import type {
  Appraisal,
  AskDeadGround,
  Brush,
  DeadGround,
  Draft,
  Muster,
  Palette,
  Side,
  Sketch,
  UnitType,
} from '../generated';
import { normal, type Point } from '../geometry';
import { troubleOf, type Trouble } from '../net/api';
import { Enquiry } from '../orders/enquiry.svelte';
import { workshop } from './api';
import { Lens } from './board/lens.svelte';
import { appended, enlisted, without, type Newcomer } from './edits';
import type { Folio } from './folio.svelte';
import { fewestPoints, partsOf, pointsOf, shifted, snapped, withPoints } from './parts';
import type { Form, Part } from './parts';
import { isSame, withValue, type Path } from './paths';

/** What the next points on the map will make. */
export interface Tool {
  /** The same for the button that takes it up. */
  id: string;
  name: string;
  form: Form;
  /** Without it, the point is the eye's. */
  make?: (draft: Draft, points: Point[]) => [Draft, Part];
}

export class Editor {
  readonly lens: Lens;
  /** The last that the server could make. */
  sketch: Sketch;
  tool = $state.raw<Tool>();
  /** Of the shape that is being drawn. */
  corners = $state.raw<Point[]>([]);
  /** The draft as a drag would leave it. */
  dragged = $state.raw<Draft>();
  /** Where the pointer or the keyboard's cross is, on the table. */
  cursor = $state.raw<Point>();
  /** Where dead ground is shown from. */
  eye = $state.raw<Point>();
  /** Why the last question went unanswered. */
  trouble = $state.raw<Trouble>();
  readonly check = new Enquiry<Draft, Appraisal>(async (draft) => {
    const appraisal = await this.#ask(workshop.check(draft));
    this.sketch = appraisal?.sketch ?? this.sketch;
    return appraisal;
  });
  readonly survey = new Enquiry<AskDeadGround, DeadGround>((asked) =>
    workshop.deadGround(asked).catch(() => undefined),
  );
  #chosen = $state.raw<Part[]>([]);
  #placing: Promise<unknown> = Promise.resolve();
  readonly parts = $derived.by(() => partsOf(this.draft));
  /** Undo may take away what was selected. */
  readonly selection = $derived.by(() =>
    this.#chosen.filter((part) => this.parts.some((it) => isSame(it, part))),
  );

  constructor(
    readonly folio: Folio,
    readonly palette: Palette,
    sketch: Sketch,
  ) {
    this.sketch = $state.raw(sketch);
    this.lens = new Lens(() => this.draft.table);
  }

  get draft() {
    return this.folio.draft;
  }

  get shown() {
    return this.dragged ?? this.draft;
  }

  get remarks() {
    return this.check.answer?.remarks ?? [];
  }

  get isChecked() {
    return this.check.answered === this.draft;
  }

  get selectedUnits(): number[] {
    return this.selection.flatMap((part) => (part[0] === 'units' ? part[1] : []));
  }

  range = (key: string): [number, number] => this.palette.ranges[key] ?? [0, Infinity];
  pointsOf = (part: Part) => pointsOf(this.shown, this.sketch, part);
  isSelected = (part: Part) => this.selection.some((it) => isSame(it, part));

  brush(kind: string): Brush | undefined {
    return Object.hasOwn(this.sketch.brushes, kind) ? this.sketch.brushes[kind] : undefined;
  }

  typeOf(kind: string): UnitType | undefined {
    return this.palette.types.find((it) => it.kind === kind);
  }

  /** A unit's place in the sketch, which may be an edit behind. */
  numberOf(index: number): number {
    const [{ muster }, id] = [this.sketch.scenario, this.draft.units[index]?.id];
    return muster[index]?.key === id ? index : muster.findIndex(({ key }) => key === id);
  }

  /** A unit with its defaults filled in. */
  musterOf(index: number): Muster | undefined {
    return this.sketch.scenario.muster[this.numberOf(index)];
  }

  facingOf(index: number): number {
    const usual = this.sketch.units[this.numberOf(index)]?.pose.facing;
    return this.shown.units[index]?.facing ?? usual ?? 0;
  }

  set(path: Path, value: unknown, typed = false) {
    this.folio.change(withValue(this.draft, path, value), typed ? path.join() : undefined);
  }

  select(parts: Part[]) {
    this.folio.endGesture();
    this.#chosen = parts;
  }

  /** Selects from a list, and brings it into view. */
  show(parts: Part[]) {
    this.take(undefined);
    this.select(parts);
    this.lens.reveal(parts.flatMap(this.pointsOf));
  }

  /** Taking the tool that is in hand puts it down. */
  take(tool: Tool | undefined) {
    [this.tool, this.corners] = [tool?.id === this.tool?.id ? undefined : tool, []];
    if (this.tool?.make) this.select([]);
  }

  get canFinish() {
    return !!this.tool && this.corners.length >= fewestPoints(this.tool.form);
  }

  addCorner(at: Point) {
    const corner = snapped(this.draft, at);
    if (String(corner) !== String(this.corners.at(-1))) this.corners = [...this.corners, corner];
    if (this.tool?.form === 'point') this.finish();
  }

  finish() {
    if (!this.canFinish) return;
    const made = this.tool?.make?.(this.draft, this.corners);
    if (made) {
      this.folio.change(made[0]);
      this.select([made[1]]);
    } else this.eye = this.corners[0];
    this.take(undefined);
  }

  /** While a shape is being drawn, it is its last corner that goes. */
  undo() {
    if (this.corners.length > 0) this.corners = this.corners.slice(0, -1);
    else this.folio.undo();
  }

  nudge(by: Point) {
    this.folio.change(shifted(this.draft, this.sketch, this.selection, by), 'nudge');
  }

  turn(degrees: number) {
    const turned = (draft: Draft, index: number) =>
      withValue(draft, ['units', index, 'facing'], normal(this.facingOf(index) + degrees));
    this.folio.change(this.selectedUnits.reduce(turned, this.draft), 'turn');
  }

  removeCorner(part: Part, corner: number, form: Form) {
    const points = this.pointsOf(part).toSpliced(corner, 1);
    if (points.length < fewestPoints(form)) return;
    this.folio.change(withPoints(this.draft, part, points));
  }

  remove() {
    this.folio.change(without(this.draft, this.selection));
    this.select([]);
  }

  duplicate() {
    const [part] = this.selection;
    const units = this.selectedUnits.flatMap((index) => this.draft.units[index] ?? []);
    if (units[0]) {
      const copies = units.map((unit) => withValue(unit, ['commander'], undefined));
      return this.enlist(units[0].side, copies);
    }
    if (part?.[0] !== 'terrain' && part?.[0] !== 'objectives') return;
    const entries = this.draft[part[0]] ?? [];
    const [entry, copy] = [entries[part[1]], [part[0], entries.length] as const];
    if (!entry) return;
    this.folio.change(shifted(appended(this.draft, part[0], entry), this.sketch, [copy], [5, -5]));
    this.select([copy]);
  }

  enlist(side: Side, newcomers: Newcomer[] | (() => Newcomer[])) {
    return this.#place((draft) => {
      const units = Array.isArray(newcomers) ? newcomers : newcomers();
      return [enlisted(draft, side, units), units.map((_, at) => draft.units.length + at)];
    });
  }

  /** Has the server find these units new places, facing the enemy. */
  arrange(units: number[]) {
    const faced = (draft: Draft, index: number) =>
      withValue(draft, ['units', index, 'facing'], undefined);
    return this.#place((draft) => [units.reduce(faced, draft), units]);
  }

  /** One at a time, so that each knows where the last was put. */
  #place(prepare: (draft: Draft) => [Draft, number[]]) {
    const place = async (): Promise<void> => {
      const before = this.draft;
      const [draft, units] = prepare(before);
      const points = await this.#ask(workshop.places({ draft, units }));
      if (!points) return;
      if (this.draft !== before) return place();
      const parts = units.map((index): Part => ['units', index]);
      const put = (draft: Draft, part: Part, at: number) =>
        withPoints(draft, part, points.slice(at, at + 1));
      this.folio.change(parts.reduce(put, draft));
      this.show(parts);
    };
    return (this.#placing = this.#placing.then(place));
  }

  async #ask<Answer>(question: Promise<Answer>): Promise<Answer | undefined> {
    try {
      const answer = await question;
      this.trouble = undefined;
      return answer;
    } catch (error) {
      this.trouble = troubleOf(error);
    }
  }
}

export const [useEditor, shareEditor] = createContext<Editor>();
