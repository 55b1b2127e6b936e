/** The state of the table on the screen. Input changes it, and drawing reads it. */
import type { Playback } from '../battle/playback.svelte';
import type { ManId, Scenario, Side } from '../generated';
import { clamp, distance, offset, times, type Point } from '../geometry';
import { Camera, Sheet } from '../map/camera';
import type { Planner } from '../orders/planner.svelte';
import { Enquiry } from '../orders/enquiry.svelte';
import { consult } from '../orders/staff';
import { dispatchesOf } from './dispatches';
import type { Picture, Stretch } from './draw';
import { poseOf } from './men';
import { overlaysOf } from './overlays';
import { handlesOf, plansOf, presentScene } from './plans';
import { centre, meleesOf, type Piece } from './scene';

/** Pixels to the centimetre at which a few men fill the screen well enough. */
const CLOSE = 30;

/** What a press on the table does, instead of giving orders. */
export type Instrument = 'ruler' | 'sight' | 'several' | 'mark';

/** A ping, or with a `tail` an arrow, that is being aimed. */
export interface Aim {
  at: Point;
  tail?: Point;
}

export class Table {
  scenario: Scenario;
  /** None while the whole table is shown, so that it follows the window's size. */
  #camera = $state.raw<Camera>();
  #screen = $state.raw<Point>([1, 1]);
  lit = $state.raw<number[]>([]);
  /** Where the pointer rests. */
  pointed = $state.raw<Point>();
  /** The man who is pointed at, or was last touched. */
  man = $state.raw<ManId>();
  stretch = $state.raw<Stretch>();
  instrument = $state<Instrument>();
  /** The point whose dead ground is shown. */
  eye = $state.raw<Point>();
  aim = $state.raw<Aim>();
  /** The enemy that the pointer rests on, whose odds are shown. */
  eyed = $state<number>();
  showRanges = $state(true);
  showThreats = $state(false);
  /** A unit has been picked by keyboard, which should go on from its panel. */
  panelWanted = $state(false);
  /** Takes every click, on a table that gives no orders. */
  onpick?: (piece: Piece | undefined, at: Point) => void;
  /** Is told the units of a line of the log that is pressed. */
  onread?: (units: number[]) => void;
  /** Carries a piece that is dragged, on a table that gives no orders. It is told each point of the way. */
  ongrab?: (piece: Piece, from: Point) => ((to: Point) => void) | undefined;
  /** Shows a mark to the others, on a table where there are any. */
  onmark = $state.raw<(aim: Aim) => void>();
  readonly survey = new Enquiry((from: Point) =>
    consult(this.planner.staff.ask, { ask: 'dead-ground', from }),
  );
  /** What the enemy in sight could do, asked for only when it is to be shown. */
  readonly intelligence = new Enquiry(({ staff }: Planner) =>
    consult(staff.ask, { ask: 'options' }),
  );
  #meleesSeen = 0;

  constructor(
    scenario: Scenario,
    readonly side: Side,
    readonly playback: Playback,
    private readonly currentPlanner: () => Planner,
  ) {
    this.scenario = $state.raw(scenario);
  }

  get planner() {
    return this.currentPlanner();
  }

  /** The present view, or an earlier one that does not give away the cycle that is playing. */
  get view() {
    return this.playback.before ?? this.planner.view;
  }

  get measuring() {
    return this.instrument === 'ruler';
  }

  readonly camera = $derived.by(() => {
    const { table, armies } = this.scenario;
    // By the window, or a panel that opens could turn the table round.
    const sheet = Sheet.suiting(table, armies[this.side].edge, [innerWidth, innerHeight]);
    return this.#camera ?? Camera.showingAll(sheet, this.#screen);
  });

  readonly scene = $derived.by(
    () =>
      this.playback.timeline?.sceneAt(this.playback.time) ??
      presentScene(this.scenario, this.planner),
  );

  readonly picture = $derived.by((): Picture => {
    const { scenario, scene, planner, lit, stretch, man } = this;
    const { fallen } = this.playback;
    const picture = { scenario, scene, lit, stretch, man, fallen, selected: planner.selection };
    if (this.playback.timeline || planner.view.outcome) return picture;
    const aim = planner.tool?.aim;
    return {
      ...picture,
      deploying: planner.view.cycle === 0,
      dispatches: dispatchesOf(scenario, planner),
      plans: plansOf(planner),
      reach: overlaysOf(this),
      handles: handlesOf(planner, this.camera, scene),
      targets: aim?.at === 'unit' ? aim.targets : planner.quarry ? [planner.quarry.target] : [],
    };
  });

  /** The one with the most duels first. */
  readonly melees = $derived.by(() => {
    const { pieces, pairings } = this.scene;
    const duels = (melee: number[]) =>
      pairings.filter(({ men }) => melee.includes(men[0].unit)).length;
    return meleesOf(pieces).sort((a, b) => duels(b) - duels(a));
  });

  look(camera: Camera | undefined) {
    this.#camera = camera;
  }

  /** Fills the screen with these units, and with any that they are fighting. */
  lookAt(ids: number[]) {
    const all = [
      ids,
      ...this.melees.filter((melee) => melee.some((id) => ids.includes(id))),
    ].flat();
    const points = this.scene.pieces
      .filter(({ id }) => all.includes(id))
      .flatMap((piece) => [
        ...[-0.5, 0.5].map((side) => offset(piece.pose, side * piece.size.width, 0)),
        ...piece.stands.map((stand) => poseOf(piece, stand).at),
      ]);
    if (points.length > 0) this.look(this.camera.framing(points, CLOSE));
  }

  lookAtNextMelee() {
    this.lookAt(this.melees[this.#meleesSeen++ % this.melees.length] ?? []);
  }

  resize(screen: Point) {
    this.#screen = screen;
    this.#camera = this.#camera?.resized(screen);
  }

  /** Selects units, and brings the first into view. */
  pick(ids: number[]) {
    this.planner.select(ids);
    const piece = this.scene.pieces.find(({ id }) => id === ids[0]);
    if (piece && !this.camera.shows(centre(piece))) this.look(this.camera.centredOn(centre(piece)));
  }

  /** Takes up an instrument, or puts it down. Sight and marks begin from the selection. */
  toggle(instrument: Instrument) {
    this.instrument = this.instrument === instrument ? undefined : instrument;
    this.stretch = undefined;
    this.eye = this.instrument === 'sight' ? this.focus : undefined;
    this.aim = this.instrument === 'mark' ? { at: this.focus } : undefined;
  }

  /** Sends the mark that is aimed, and puts the instrument down. */
  mark() {
    if (!this.aim) return;
    const { width, depth } = this.scenario.table;
    const within = ([x, y]: Point): Point => [clamp(x, 0, width), clamp(y, 0, depth)];
    const [at, tail] = [within(this.aim.at), this.aim.tail && within(this.aim.tail)];
    this.onmark?.({ at, tail: tail && distance(at, tail) > 1 ? tail : undefined });
    this.toggle('mark');
  }

  /** The front of the selection, or else the middle of the screen. */
  get focus(): Point {
    const piece = this.scene.pieces.find(({ id }) => id === this.planner.selection[0]);
    return piece?.pose.at ?? this.camera.toTable(times(this.camera.screen, 0.5));
  }
}
