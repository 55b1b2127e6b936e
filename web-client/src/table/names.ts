/** The names of the units and of the ground, and the places that suit each. */
import type { Feature, Polygon, Side } from '../generated';
import { add, between, bounds, times, turned, type Point } from '../geometry';
import type { Camera } from '../map/camera';
import { placesOfName } from '../map/map';
import { SANS, SERIF } from '../map/pen';
import { patchOf } from './blocks';
import type { Captions, Picture } from './draw';
import type { Label, Place } from './lettering';
import { meet, reachOf, type Patch } from './room';
import type { Piece } from './scene';

/** Darker than the coats, for the sake of small letters. */
export const INKS: Record<Side, string> = { blue: '#1e3a6e', red: '#8f2416' };
export const GROUND = '#43300f';
const WATER = '#1f4d5e';
/** A block this many times wider than deep has its name written along it. */
const LONG = 3;
/** No more units than this have their names even when they are drawn small. */
const FEW = 40;
/** In pixels: the gaps that are tried between a thing and its name. */
const GAPS = [3, 10];

/** Level, on each side of a patch and then towards its corners. `first` is down or up. */
export function beside(patch: Patch, half: Point, gap: number, first: 1 | -1): Place[] {
  const label = { at: patch.at, half };
  const sides = [0, 90, 180, 270].map((turn) => {
    const way = (patch.slant ?? 0) + turn;
    const away = reachOf(patch, way) + reachOf(label, way) + gap;
    return turned([away, 0], -way);
  });
  const steepness = ([x, y]: Point) => Math.abs(y) / Math.hypot(x, y) + Math.sign(y) * first * 0.01;
  sides.sort((a, b) => steepness(b) - steepness(a));
  const corners = sides
    .slice(0, 2)
    .flatMap((side) => [0.7, -0.7].map((part) => add(side, [part * half[0], 0])));
  const [steep, level] = [sides.slice(0, 2), sides.slice(2)];
  return [...steep, ...corners, ...level].map((step) => ({ at: add(patch.at, step) }));
}

/** Behind a line, in the middle or towards either flank, and failing that before it. */
function along({ at, half: [width, depth], slant = 0 }: Patch, half: Point, gap: number): Place[] {
  const play = Math.abs(width - half[0]);
  return [1, -1].flatMap((back) =>
    [0, play, -play].map((right) => ({
      at: add(at, turned([right, back * (depth + half[1] + gap)], -slant)),
      slant: ((slant + 90) % 180) - 90,
    })),
  );
}

function placesOfUnit(patch: Patch, half: Point, gaps: number[]): Place[] {
  const isLong = patch.half[0] > LONG * (patch.half[1] - 3);
  const facesDown = Math.abs((patch.slant ?? 0) - 180) < 45;
  return gaps.flatMap((gap) => [
    ...(isLong ? along(patch, half, gap) : []),
    ...beside(patch, half, gap, facesDown ? -1 : 1),
  ]);
}

/** Those that are selected come first, and generals last. */
export function unitLabels(camera: Camera, picture: Picture, captions: Captions): Label[] {
  const { scene, selected = [], lit = [] } = picture;
  const isWanted = ({ id }: Piece) => selected.includes(id) || lit.includes(id);
  const rank = (piece: Piece) =>
    selected.includes(piece.id) ? 0 : piece.arm === 'general' ? 2 : 1;
  const hasRoom = camera.scale >= 3.3 || (camera.roominess >= 2.5 && scene.pieces.length <= FEW);
  const screen = { at: times(camera.screen, 0.5), half: times(camera.screen, 0.5) };
  const size = camera.scale > 9 ? 13 : 11;
  return scene.pieces
    .toSorted((a, b) => rank(a) - rank(b))
    .flatMap((piece) => {
      const isPlain =
        piece.arm === 'general' ? camera.scale >= 2.5 : hasRoom && piece.arm !== 'dummy';
      const patch = patchOf(camera, piece);
      if (!(isPlain || isWanted(piece)) || !meet(patch, screen)) return [];
      // Men who fight leave their unit's outline, and its name gives way to them.
      const spread = piece.fighters?.length ? [2.5, 5].map((it) => it * camera.scale) : [];
      return {
        key: `unit ${piece.id}`,
        text: captions.unit(piece.id),
        size,
        font: `600 ${size}px ${SANS}`,
        colour: INKS[piece.side],
        places: (half: Point) => placesOfUnit(patch, half, [...GAPS, ...spread]),
        insists: isWanted(piece) && selected.length + lit.length <= 3,
      };
    });
}

/** Along the foot of an area, or along its head. */
export function areaLabel(camera: Camera, area: Polygon, side: Side, text: string): Label {
  const [least, most] = bounds(area.map(camera.toScreen));
  const places = [most[1] - 11, least[1] + 11].flatMap((y) =>
    [0.5, 0.25, 0.75].map((part): Place => ({ at: [between(least, most, part)[0], y] })),
  );
  const font = `italic 14px ${SERIF}`;
  return { key: side + text, text, size: 14, font, colour: INKS[side], places: () => places };
}

/** A scenario's own kind is named once, unless a feature of it has a name to itself. */
function nameOfKind(feature: Feature, terrain: Feature[]) {
  const alike = feature.effects.name ? terrain.filter(({ kind }) => kind === feature.kind) : [];
  return alike[0] === feature && !alike.some(({ name }) => name) ? feature.effects.name : undefined;
}

export function groundLabels(camera: Camera, { scenario }: Picture, captions: Captions): Label[] {
  const size = Math.round(Math.min(20, 10 + camera.scale));
  return scenario.terrain.flatMap((feature, index) => {
    const name = feature.name ?? nameOfKind(feature, scenario.terrain);
    if (!name) return [];
    return {
      key: `ground ${index}`,
      text: captions.place(name),
      size,
      font: `italic ${size}px ${SERIF}`,
      colour: ['water', 'stream', 'marsh'].includes(feature.effects.look) ? WATER : GROUND,
      places: (half: Point) => placesOfName(camera, feature, half),
    };
  });
}
