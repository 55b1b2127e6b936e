/** A scenario's ground as a staff map. */
import type { Feature, Look } from '../generated';
import { add, bounds, between, times, type Point } from '../geometry';
import type { Camera, Sheet } from './camera';
import { field, grass, marsh, orchard, scrub, vineyard, wood } from './growth';
import { Outline, type Plot } from './outline';
import { border, compass, paper } from './paper';
import { aside, chance, type Pen } from './pen';
import { crest, ditch, earthwork, hill, rise } from './relief';
import { fence, ice, road, stream, town, verges, village, wall, water } from './works';

interface Style {
  paint: (pen: Pen, plot: Plot) => void;
  /** Higher layers are painted later. */
  layer: number;
  /** It is painted as an area, even where the scenario gives a line. */
  area?: true;
  /** It keeps its corners. */
  angular?: true;
  /** Nothing grows or is built on it. */
  bare?: true;
}

const STYLES: Record<Look, Style> = {
  rise: { paint: rise, layer: 0, area: true },
  hill: { paint: hill, layer: 0, area: true },
  crest: { paint: crest, layer: 1 },
  field: { paint: field, layer: 1, area: true, angular: true },
  marsh: { paint: marsh, layer: 1, area: true },
  scrub: { paint: scrub, layer: 2, area: true },
  vineyard: { paint: vineyard, layer: 2, area: true, angular: true },
  orchard: { paint: orchard, layer: 2, area: true, angular: true },
  wood: { paint: wood, layer: 2, area: true },
  village: { paint: village, layer: 2, area: true, angular: true },
  town: { paint: town, layer: 2, area: true, angular: true },
  ditch: { paint: ditch, layer: 3, bare: true },
  stream: { paint: stream, layer: 3, bare: true },
  water: { paint: water, layer: 4, bare: true },
  road: { paint: road, layer: 6, bare: true },
  fence: { paint: fence, layer: 7, angular: true },
  wall: { paint: wall, layer: 7, angular: true },
  earthwork: { paint: earthwork, layer: 7, angular: true },
};
/** Islands and reeds stand on it. */
const ICE: Style = { paint: ice, layer: -1, area: true };
const VERGES_LAYER = 5;

/** Water that is open ground is frozen. */
export const isIce = ({ effects }: Feature) => effects.look === 'water' && effects.going === 'open';

function cornersOf({ shape }: Feature): Point[] {
  return 'area' in shape ? shape.area : shape.line;
}

/** Paints in the sheet's centimetres. */
export function paintGround(pen: Pen, sheet: Sheet, terrain: Feature[]) {
  const [x, y] = sheet.half;
  const atEdge = (point: Point) => Math.abs(point[0]) > x - 0.2 || Math.abs(point[1]) > y - 0.2;
  const features = terrain.map((feature, index) => {
    const { look, width } = feature.effects;
    const style = isIce(feature) ? ICE : STYLES[look];
    let outline = new Outline(cornersOf(feature).map(sheet.place), 'area' in feature.shape);
    if (!style.angular) outline = outline.rounded(atEdge);
    if (style.area && !outline.closed) outline = outline.band(Math.max(width, 3));
    return { ...style, outline, width, level: feature.level, random: chance(index + 2) };
  });
  const bare = features.filter((feature) => feature.bare);
  const isFree = (point: Point, radius: number) =>
    bare.every(
      ({ outline, width }) =>
        !outline.contains(point) && outline.distanceTo(point) > width / 2 + radius,
    );
  const roadsides = features
    .filter(({ paint }) => paint === road)
    .map((feature) => ({ ...feature, paint: verges, layer: VERGES_LAYER }));
  const table = new Outline(
    [
      [-x, -y],
      [x, -y],
      [x, y],
      [-x, y],
    ],
    true,
  );
  pen.beginPath();
  pen.rect(-x, -y, 2 * x, 2 * y);
  pen.clip();
  pen.lineJoin = pen.lineCap = 'round';
  grass(pen, { outline: table, width: 0, level: 0, random: chance(0), isFree, atEdge });
  const layers = [...features, ...roadsides].sort((a, b) => a.layer - b.layer || a.level - b.level);
  for (const feature of layers) feature.paint(pen, { ...feature, isFree, atEdge });
}

/** The place along the far or the near edge that has the most room. */
function emptySpot(sheet: Sheet, terrain: Feature[]): Point {
  const land = terrain.filter(({ effects }) => effects.look !== 'water');
  const outlines = land.map(
    (it) => new Outline(cornersOf(it).map(sheet.place), 'area' in it.shape),
  );
  const room = (at: Point) =>
    Math.min(4.5, ...outlines.map((it) => (it.contains(at) ? 0 : it.distanceTo(at))));
  const [x, y] = add(sheet.half, [-9, -10]);
  const spots = [1, -1, 0.8, -0.8, 0.6, -0.6, 0.4, -0.4].flatMap((part): Point[] => [
    [part * x, -y],
    [part * x, y],
  ]);
  return spots.reduce((best, spot) => (room(spot) > room(best) ? spot : best));
}

export function paintMap(pen: Pen, camera: Camera, terrain: Feature[]) {
  aside(pen, () => {
    pen.translate(...camera.origin);
    pen.scale(camera.scale, camera.scale);
    paper(pen, camera.sheet);
    aside(pen, () => paintGround(pen, camera.sheet, terrain));
    compass(pen, camera.sheet, emptySpot(camera.sheet, terrain));
    border(pen, camera.sheet);
  });
}

/** Where a name may go, in pixels: beside a line, and across an area that has room or else by it. */
export function placesOfName(camera: Camera, feature: Feature, [reach, height]: Point) {
  const corners = cornersOf(feature).map(camera.toScreen);
  if ('line' in feature.shape) {
    const stations = new Outline(corners, false).stations(4 * camera.scale);
    const away = (feature.effects.width / 2 + 0.5) * camera.scale + height;
    return [0.3, 0.5, 0.7, 0.15, 0.85].flatMap((part) => {
      const station = stations[Math.floor(stations.length * part)];
      if (!station) return [];
      const { at, across } = station;
      const slant = (Math.atan(-across[0] / across[1]) * 180) / Math.PI;
      return [-away, away].map((by) => ({ at: add(at, times(across, by)), slant }));
    });
  }
  const [least, most] = bounds(corners);
  const [width, depth] = [most[0] - least[0], most[1] - least[1]];
  const from = (down: number, slant = 0) => ({
    at: add(between(least, most, 0.5), [0, down]),
    slant,
  });
  const outside = [2, 16].flatMap((gap) =>
    [1, -1].map((side) => from(side * (depth / 2 + height + gap))),
  );
  const inside = [from(0), from(depth / 4), from(-depth / 4)];
  // Letters are lost among trees.
  if (feature.effects.look === 'wood') return [...outside, ...inside];
  if (width < 2 * reach && depth > 3 * reach) return [from(0, -90), ...outside];
  if (width < 2 * reach || STYLES[feature.effects.look].angular) return outside;
  return [...inside, ...outside];
}
