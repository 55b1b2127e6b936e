/** The woods, hills and marshes of each place's battlefield, sketched round it on the map. */
import type { Campaign, Point } from '../../generated';
import { along, apart, scatter, type Layout } from './layout';

export type Glyph = { kind: 'tree' | 'hill' | 'marsh' | 'crops'; at: Point };

const SKETCHES: [pattern: RegExp, kind: Glyph['kind'], count: number, room: number][] = [
  [/hill|ridge|height/, 'hill', 3, 22],
  [/wood|forest|scrub|orchard/, 'tree', 26, 9],
  [/marsh|stream|river|lake|pond/, 'marsh', 6, 15],
  [/crops|field/, 'crops', 2, 24],
];

export function sceneryOf({ places, roads }: Campaign, { size, spots }: Layout): Glyph[] {
  const paved = roads.flatMap(({ ends }) => {
    const [from, to] = ends.map((it) => spots[it]);
    return from && to ? Array.from({ length: 16 }, (_, it) => along(from, to, it / 16)) : [];
  });
  const glyphs: Glyph[] = [];
  const isNear = (one: Point, other: Point, room: number) =>
    Math.abs(one[0] - other[0]) < room && Math.abs(one[1] - other[1]) < room;
  const isFree = (at: Point, room: number) =>
    at.every((it, axis) => it > 30 && it < (size[axis] ?? 0) - 30) &&
    spots.every((spot) => apart(at, spot) > 0.52) &&
    !paved.some((it) => isNear(at, it, room + 7));

  for (const [place, [x, y]] of spots.entries()) {
    const terrain = places[place]?.field.terrain.map((it) => it.kind).join() ?? '';
    for (const [sort, [pattern, kind, count, room]] of SKETCHES.entries()) {
      if (!pattern.test(terrain)) continue;
      const bearing = 2 * Math.PI * (scatter(place) + sort / SKETCHES.length);
      for (let index = 0; index < count; index++) {
        const angle = bearing + (scatter(place, sort, index) - 0.5) * 1.1;
        const reach = 58 + 48 * scatter(index, place, sort);
        const at: Point = [x + 1.2 * reach * Math.cos(angle), y + reach * Math.sin(angle)];
        const isCrowded = glyphs.some((it) => isNear(at, it.at, it.kind === kind ? room : 24));
        if (!isCrowded && isFree(at, room)) glyphs.push({ kind, at });
      }
    }
  }
  return glyphs.sort((one, other) => one.at[1] - other.at[1]);
}
