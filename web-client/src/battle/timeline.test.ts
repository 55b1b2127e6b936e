import { expect, test } from 'vitest';
import type { Keyframe, Report, Sighting, View } from '../generated';
import { distance } from '../geometry';
import { band, entry, medieval, scenario, sighting } from '../samples';
import { poseOf } from '../table/men';
import type { Scene } from '../table/scene';
import { frameAt, Timeline } from './timeline';

const frame = (tick: number, north: number, facing = 0): Keyframe => {
  return [tick, 10, north, facing, 18, 2, 'line'];
};

test('a unit turns the short way round, and stays where its path ends', () => {
  const path = [frame(0, 10, 350), frame(60, 10, 10)];
  expect((frameAt(path, 30)?.facing ?? NaN) % 360).toBe(0);
  expect(frameAt(path, 100)).toEqual({
    tick: 60,
    at: [10, 10],
    facing: 10,
    size: { width: 18, depth: 2 },
    formation: 'line',
  });
});

test('a cycle unfolds in order, and leaves the view before it untouched', () => {
  const marker = { side: 'red', number: 3, at: [50, 50] };
  const before = {
    viewer: 'blue',
    units: [sighting(0)],
    markers: [marker],
    own: [] as unknown,
  } as View;
  const untouched = structuredClone(before);
  const entries = [
    entry('movement', { event: 'moved', unit: 0, path: [frame(0, 10), frame(120, 20)] }, 0),
    entry('movement', { event: 'sighted', unit: 1, sighting: sighting(1), marker: 3 }, 90),
    entry('fire', { event: 'lost', unit: 0, halves: 2, left: 11 }),
  ];
  const report = { closing: 'resolution', cycle: 1, entries, view: before } as Report;
  const timeline = new Timeline(scenario, before, report);

  const halfway = timeline.sceneAt((timeline.spans[0]?.length ?? 0) / 2);
  expect(halfway).toMatchObject({
    pieces: [{ pose: { at: [10, 15] }, figures: 12 }],
    markers: [marker],
  });
  const late = timeline.sceneAt(timeline.length - 0.01);
  expect(late).toMatchObject({ pieces: [{ figures: 11 }, { id: 1 }], markers: [] });
  expect(before).toEqual(untouched);
});

test('men close with their opponents, and one who falls leaves his unit for the ground', () => {
  const south = { pose: { at: [10, 10], facing: 180 } } satisfies Partial<Sighting>;
  const view = (...units: Sighting[]) =>
    ({ units, markers: [] as unknown, own: [] as unknown }) as View;
  const before = view(band(0, [0, 1, 2], 3), band(1, [0, 1, 2], 3, south));
  const after = view(band(0, [0, 1, 2], 3), band(1, [1, 2], 2, south));
  const duel = { unit: 0, man: 0, target: 1, foe: 0, bout: 'won', won: 1, lost: 0 } as const;
  const fall = entry('melee', {
    event: 'fell',
    unit: 1,
    man: 0,
    other: 0,
    blow: 'duel',
    fate: 'killed',
    at: [11.5, 10.75],
  });
  const entries = [entry('melee', { event: 'duelled', ...duel }), fall];
  const report = { closing: 'resolution', cycle: 1, entries, view: after } as Report;
  const timeline = new Timeline(medieval, before, report);
  const men = ({ pieces }: Scene) => pieces.map(({ stands }) => stands.map(({ man }) => man));
  const gap = ({ pieces }: Scene) => {
    const [one, other] = pieces.flatMap((it) =>
      it.stands.slice(0, 1).map((him) => poseOf(it, him).at),
    );
    return one && other ? distance(one, other) : NaN;
  };

  const fighting = timeline.sceneAt(timeline.timeOf(fall) - 0.01);
  expect(fighting).toMatchObject({ pairings: [{ score: [0, 0] }], fallen: [] });
  expect(gap(fighting)).toBeLessThan(gap(timeline.sceneAt(0)));
  for (const time of [timeline.timeOf(fall) + 0.5, timeline.length]) {
    expect(men(timeline.sceneAt(time))).toEqual([
      [0, 1, 2],
      [1, 2],
    ]);
    expect(timeline.sceneAt(time).fallen).toMatchObject([{ unit: 1, man: 0 }]);
  }
  expect(men(timeline.sceneAt(0))).toEqual([
    [0, 1, 2],
    [0, 1, 2],
  ]);
});
