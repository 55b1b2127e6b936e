/** One frame of all that lies on the map. It reads a picture and changes nothing. */
import { SIDES } from '../armies';
import type { ManId, Polygon, Scenario, Side, Text } from '../generated';
import { add, bounds, clamp, distance, type Point } from '../geometry';
import type { Camera } from '../map/camera';
import {
  ALARM,
  aside,
  circle,
  COAT,
  CREAM,
  fill,
  GOLD,
  INK,
  letter,
  SANS,
  stroke,
  trace,
  type Pen,
} from '../map/pen';
import { atPose, blockSize, flankOf, generalRadius, outlineBlock, patchOf } from './blocks';
import { drawDispatches, type Dispatches } from './dispatches';
import { drawEffect, drawSwords } from './effects';
import { drawHandle, drawPlan } from './ghosts';
import { drawFallen, drawMen, MEN_FROM, menLabels, OVERHANG, roomOf, showsMen } from './host';
import { drawLabels } from './lettering';
import { areaLabel, groundLabels, unitLabels } from './names';
import { drawFlags, drawRings } from './objectives';
import type { Reach } from './overlays';
import { drawPiece, drawThread } from './pieces';
import type { Handle, Plan } from './plans';
import { around, Room } from './room';
import { centre, clashesOf, type Casualty, type Piece, type Scene } from './scene';
import { stampAt } from './sprites';
import { standAside } from './generals';
import { ghostOf, timeLabel } from './timebar';
import { drawBadge, drawTags, drawToken, tokenRadius } from './tokens';
import { drawReach } from './zones';

/** A line or a box being drawn with the pointer, between two points of the table. */
export interface Stretch {
  kind: 'ruler' | 'box';
  from: Point;
  to: Point;
}

export interface Captions {
  unit(id: number): string;
  /** Only of a man who has a name. */
  man(id: ManId): string | undefined;
  place(name: Text): string;
  objective(index: number): string;
  zone(side: Side): string;
  exit: string;
  engineGround: string;
  entry(unit: number, cycle: number): string;
  length(centimetres: number): string;
}

export interface Picture {
  scenario: Scenario;
  scene: Scene;
  deploying?: boolean;
  captions?: Captions;
  plans?: Plan[];
  reach?: Reach;
  dispatches?: Dispatches;
  handles?: Handle[];
  selected?: number[];
  /** Pointed at, here or in a panel. */
  lit?: number[];
  /** What the choice in hand may be aimed at. */
  targets?: number[];
  stretch?: Stretch;
  /** The man who is pointed at. */
  man?: ManId;
  /** In earlier cycles. */
  fallen?: Casualty[];
}

interface Area {
  outline: Polygon;
  side: Side;
  caption?: string;
}

function areasOf({ scenario, scene, captions, deploying, selected }: Picture): Area[] {
  const areas: Area[] = [];
  for (const side of SIDES) {
    const { zone, exit } = scenario.armies[side];
    if (deploying) areas.push({ outline: zone, side, caption: captions?.zone(side) });
    if (exit) areas.push({ outline: exit, side, caption: captions?.exit });
  }
  const engine = scene.pieces.find(({ id, kind }) => kind === 'engine' && selected?.includes(id));
  const outline = scenario.engine_ground;
  if (engine && outline)
    areas.push({ outline, side: engine.side, caption: captions?.engineGround });
  return areas;
}

function drawArea(pen: Pen, camera: Camera, { outline, side }: Area) {
  trace(pen, outline.map(camera.toScreen), true);
  fill(pen, `${COAT[side]}0c`);
  stroke(pen, `${COAT[side]}b0`, 1.5, side === 'blue' ? [9, 5] : [9, 4, 2, 4]);
}

function drawHalo(pen: Pen, camera: Camera, piece: Piece, colour: string, dash?: number[]) {
  // A path stays where it was traced, wherever the pen goes afterwards.
  if (piece.arm === 'general') circle(pen, patchOf(camera, piece).at, generalRadius(camera) + 5);
  else atPose(pen, camera, piece.pose, () => outlineBlock(pen, blockSize(camera, piece.size), 5));
  fill(pen, `${colour}${showsMen(camera, piece) ? '20' : '50'}`);
  stroke(pen, `${INK}90`, 3.6, dash);
  stroke(pen, colour, 2, dash);
}

function drawStretch(pen: Pen, camera: Camera, stretch: Stretch, captions?: Captions) {
  const [from, to] = [camera.toScreen(stretch.from), camera.toScreen(stretch.to)];
  if (stretch.kind === 'box') {
    pen.beginPath();
    pen.rect(...from, to[0] - from[0], to[1] - from[1]);
    fill(pen, `${GOLD}28`);
    return stroke(pen, INK, 1, [4, 3]);
  }
  trace(pen, [from, to]);
  stroke(pen, INK, 5);
  pen.lineCap = 'butt';
  stroke(pen, CREAM, 3, [5 * camera.scale, 5 * camera.scale]);
  const text = captions?.length(distance(stretch.from, stretch.to)) ?? '';
  letter(pen, text, add(to, [0, -16]), `600 15px ${SANS}`, INK);
}

/** Units, generals, men and markers. Returns the men who were drawn. */
function drawTroops(pen: Pen, camera: Camera, picture: Picture, room: Room) {
  const { scene, plans = [] } = picture;
  const pieces = scene.pieces.filter((piece) =>
    camera.shows(centre(piece), piece.size.width + piece.size.depth + OVERHANG),
  );
  for (const piece of pieces) {
    if (picture.selected?.includes(piece.id)) drawHalo(pen, camera, piece, GOLD);
    else if (picture.lit?.includes(piece.id)) drawHalo(pen, camera, piece, '#ffffff');
    if (picture.targets?.includes(piece.id)) drawHalo(pen, camera, piece, GOLD, [4, 4]);
  }
  const draw = (piece: Piece) => {
    drawPiece(pen, camera, piece, showsMen(camera, piece));
    room.take(patchOf(camera, piece));
  };
  const generals = pieces.filter(({ arm }) => arm === 'general');
  pieces.filter(({ arm }) => arm !== 'general').forEach(draw);
  for (const general of generals) drawThread(pen, camera, general);
  generals.forEach(draw);
  const men = drawMen(pen, camera, picture);
  room.take(...roomOf(camera, men));
  for (const { side, at, number } of scene.markers) {
    drawToken(pen, side, camera.toScreen(at), tokenRadius(camera), String(number));
    room.take(around(camera.toScreen(at), tokenRadius(camera)));
  }
  for (const { at, hasDuels } of clashesOf(scene)) {
    if (hasDuels && camera.scale >= MEN_FROM) continue;
    const radius = clamp(camera.scale * 2, 6, 12);
    drawSwords(pen, camera.toScreen(at), radius);
    room.take(around(camera.toScreen(at), radius));
  }
  for (const piece of pieces) {
    room.take(...drawTags(pen, camera, piece));
    const fault = plans.find(({ unit }) => unit.id === piece.id)?.fault;
    if (!fault) continue;
    const at = flankOf(camera, piece, 1, 12);
    if (fault === 'objection') drawBadge(pen, at, '×', ALARM);
    else drawBadge(pen, at, '?', '#9a6a00');
    room.take(around(at, 8));
  }
  return men;
}

export function drawTable(pen: Pen, camera: Camera, given: Picture) {
  const scene = { ...given.scene, pieces: standAside(given.scene.pieces) };
  const picture = { ...given, scene };
  const { scenario, captions, plans = [], handles = [] } = picture;
  stampAt(camera.scale);
  const room = new Room(camera.paper);
  pen.lineJoin = pen.lineCap = 'round';
  const areas = areasOf(picture);
  for (const area of areas) drawArea(pen, camera, area);
  drawRings(pen, camera, picture);
  aside(pen, () => {
    const { width, depth } = scenario.table;
    const [least, most] = bounds([camera.toScreen([0, 0]), camera.toScreen([width, depth])]);
    pen.beginPath();
    pen.rect(...least, most[0] - least[0], most[1] - least[1]);
    pen.clip();
    if (picture.reach) drawReach(pen, camera, picture.reach);
  });
  drawFallen(pen, camera, picture);
  const entries = picture.dispatches
    ? drawDispatches(pen, camera, picture.dispatches, captions?.entry)
    : [];
  for (const plan of plans) drawPlan(pen, camera, plan, scene.pieces);
  const men = drawTroops(pen, camera, picture, room);
  const points = drawFlags(pen, camera, picture, room);
  // Smoke drifts under the names, and losses rise above them.
  const drawEffects = (losses: boolean) =>
    scene.effects
      .filter(({ kind }) => (kind === 'loss') === losses)
      .forEach((effect) => drawEffect(pen, camera, effect, scene.pieces));
  drawEffects(false);
  if (captions) {
    room.take(...plans.flatMap((plan) => ghostOf(camera, plan) ?? []));
    room.take(...handles.map(({ at }) => around(at, 11)));
    // The earlier has the better place, and the ground's names give way to everything.
    const labels = [
      ...plans.flatMap((plan) => timeLabel(camera, plan)),
      ...unitLabels(camera, picture, captions),
      ...menLabels(camera, men, captions),
      ...entries,
    ];
    if (camera.roominess >= 2.5) {
      const zones = areas.map((it) => areaLabel(camera, it.outline, it.side, it.caption ?? ''));
      labels.push(...zones, ...points, ...groundLabels(camera, picture, captions));
    }
    drawLabels(pen, labels, room, scene.moving);
  }
  drawEffects(true);
  for (const handle of handles) drawHandle(pen, handle);
  if (picture.stretch) drawStretch(pen, camera, picture.stretch, captions);
}
