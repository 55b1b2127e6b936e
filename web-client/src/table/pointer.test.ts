import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Playback } from '../battle/playback.svelte';
import type { Scenario, View } from '../generated';
import { add, distance, subtract, type Point } from '../geometry';
import { Planner } from '../orders/planner.svelte';
import { NOBODY } from '../orders/staff';
import { scenario, sighting } from '../samples';
import { Pointer } from './pointer';
import { Table } from './table.svelte';

const UNIT: Point = [100, 60];
const BARE: Point = [100, 80];

/** A table with one unit of the player's own, and a pointer that is given pixels. */
function setUp() {
  const unit = { ...sighting(0), pose: { at: UNIT, facing: 0 } };
  const own = [{ ...unit, place: 'table', shown: true, actions: [] }];
  const view = { cycle: 1, units: [unit], own, markers: [], holders: [] } as unknown as View;
  const field = {
    ...scenario,
    table: { width: 200, depth: 120 },
    armies: { blue: { edge: 'south' } },
  } as Scenario;
  const staff = { ...NOBODY, isOpen: true, keep: vi.fn() };
  const battle = { planner: new Planner(view, staff) };
  const moving = vi.spyOn(battle.planner.marcher, 'moving');
  moving.mockReturnValue([{ unit: 0, actions: [] }]);
  const playback = new Playback(() => ({ scenario: field, reports: [] }));
  const table = new Table(field, 'blue', playback, () => battle.planner);
  table.resize([1000, 600]);
  const canvas = {
    style: {},
    setPointerCapture: () => undefined,
    getBoundingClientRect: () => ({ left: 0, top: 0 }),
  };
  const pointer = new Pointer(table, canvas as unknown as HTMLElement);
  const send = (kind: 'down' | 'move' | 'up' | 'cancel', [clientX, clientY]: Point) =>
    pointer[kind]({ pointerId: 1, button: 0, clientX, clientY } as PointerEvent);
  /** Begins a drag at a point of the table. Returns the pixel that it has got to. */
  function dragFrom(point: Point) {
    const start = table.camera.toScreen(point);
    const pixel = add(start, [30, -30]);
    send('down', start);
    send('move', pixel);
    return pixel;
  }
  const zoom = (pixel?: Point) => table.look(table.camera.zoomed(3, pixel));
  const openAnew = () => (battle.planner = new Planner(view, staff));
  return { table, staff, moving, send, dragFrom, zoom, openAnew };
}

beforeEach(() => void vi.stubGlobal('innerWidth', 1000).stubGlobal('innerHeight', 600));
afterEach(() => void vi.unstubAllGlobals());

test('a unit is dropped under the pointer, though the table was zoomed on the way', () => {
  const { table, staff, moving, send, dragFrom, zoom } = setUp();
  zoom(dragFrom(UNIT));
  send('up', [800, 100]);
  const [shift = [NaN, NaN]] = moving.mock.lastCall ?? [];
  expect(distance(shift, subtract(table.camera.toTable([800, 100]), UNIT))).toBeCloseTo(0);
  expect(staff.keep).toHaveBeenCalledOnce();
});

test('the ruler ends under the pointer, though the table was zoomed on the way', () => {
  const { table, send, dragFrom, zoom } = setUp();
  table.toggle('ruler');
  zoom(dragFrom(BARE));
  send('move', [800, 100]);
  expect(table.stretch?.to).toEqual(table.camera.toTable([800, 100]));
});

test('a pan keeps a zoom that is made during it, and its hold on the ground', () => {
  const { table, send, dragFrom, zoom } = setUp();
  zoom(dragFrom(BARE));
  const { scale } = table.camera;
  send('move', [450, 250]);
  expect(table.camera.scale).toBe(scale);
  expect(distance(table.camera.toTable([450, 250]), BARE)).toBeCloseTo(0);
});

test('a drag that outlasts its opening gives no order', () => {
  const { staff, send, dragFrom, openAnew } = setUp();
  const pixel = dragFrom(UNIT);
  openAnew();
  send('up', pixel);
  expect(staff.keep).not.toHaveBeenCalled();
});

test('an arrow that is broken off leaves the next press a ping', () => {
  const { table, send, dragFrom } = setUp();
  table.onmark = vi.fn();
  table.toggle('mark');
  send('cancel', dragFrom(BARE));
  send('down', [300, 300]);
  send('up', [300, 300]);
  expect(table.onmark).toHaveBeenCalledWith({ at: table.camera.toTable([300, 300]) });
});
