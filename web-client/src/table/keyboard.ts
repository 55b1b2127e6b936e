/** Keys are known by their place, so that they work in any layout. */
import { add, distance, times, turned, type Point } from '../geometry';
import { commandsOf } from '../orders/roster';
import { ARROWS } from '../ui/arrows';
import type { Table } from './table.svelte';

const ZOOM = 1.4;

/** The arrows carry the instrument in hand, or the selection, or else the map. */
function arrow(table: Table, [right, ahead]: Point, far: boolean) {
  const { planner, camera } = table;
  const shift = turned(times([right, ahead], far ? 10 : 2), camera.sheet.up);
  if (table.aim) {
    table.aim = { ...table.aim, at: add(table.aim.at, shift) };
  } else if (table.eye) {
    table.eye = add(table.eye, shift);
  } else if (table.measuring) {
    const { from, to } = table.stretch ?? { from: table.focus, to: table.focus };
    table.stretch = { kind: 'ruler', from, to: add(to, shift) };
  } else if (planner.units.length === 0 || !planner.canOrder || table.playback.timeline) {
    table.look(camera.panned(times([-right, ahead], far ? 240 : 60)));
  } else {
    planner.write(planner.marcher.moving(shift, 'amend'));
  }
}

/** Widens the selection to its brigade, and then to each command above that. */
function widen(table: Table) {
  const { planner, scenario, scene } = table;
  const stands = (id: number) => planner.own(id) && scene.pieces.some((piece) => piece.id === id);
  const wider = commandsOf(scenario.muster, planner.units[0]?.side ?? table.side)
    .map(({ whole }) => whole.filter(stands))
    .filter((ids) => ids.length > planner.selection.length)
    .filter((ids) => planner.selection.every((id) => ids.includes(id)))
    .sort((a, b) => a.length - b.length)[0];
  if (wider) table.pick(wider);
}

/** Goes through the enemy's troops, the nearest first. */
function target({ planner }: Table, by: number) {
  const from = planner.units[0]?.pose.at ?? [0, 0];
  const ids = planner.view.units
    .filter(({ id, kind }) => planner.isFoe(id) && kind !== 'general')
    .sort((a, b) => distance(from, a.pose.at) - distance(from, b.pose.at))
    .map(({ id }) => id);
  const next = after(ids, planner.quarry?.target, by);
  if (next !== undefined) planner.confront(next);
}

function after(ids: number[], current: number | undefined, by: number) {
  const index = ids.indexOf(current ?? -1);
  return ids.at((index < 0 && by < 0 ? -1 : index + by) % ids.length);
}

function step(table: Table, by: number) {
  const ids = table.planner.commanded.filter(({ place }) => place === 'table').map(({ id }) => id);
  const next = after(ids, table.planner.selection[0], by);
  if (next === undefined) return;
  table.pick([next]);
  table.panelWanted = true;
}

function escape(table: Table) {
  const { planner, playback } = table;
  if (playback.timeline) playback.finish();
  else if (table.instrument) table.toggle(table.instrument);
  else if (planner.tool ?? planner.quarry) planner.putDown();
  else planner.select([]);
}

function actionFor(table: Table, event: KeyboardEvent): (() => unknown) | undefined {
  const { planner, playback, camera } = table;
  const { code, key, shiftKey } = event;
  const redo = () => planner.canOrder && planner.draft.redo();
  const undo = () => planner.canOrder && planner.draft.undo();
  if (event.ctrlKey || event.metaKey) {
    if (key === 'Enter') return () => planner.commit();
    const letter = /^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : code;
    return { KeyZ: shiftKey ? redo : undo, KeyY: redo }[letter];
  }
  const direction = ARROWS[code];
  if (direction) return () => arrow(table, direction, shiftKey);
  const { aim } = table;
  if (aim && key === 'Enter') return () => table.mark();
  if (aim && code === 'KeyW') return () => (table.aim = { ...aim, tail: aim.at });
  // The space bar is left to a control that has the focus. Of inputs, only a checkbox gets here.
  const onControl =
    event.target instanceof Element && event.target.closest('button, a, summary, input');
  // Plans are not drawn while a cycle plays, so an order brings the table back to the present.
  const order = (give: () => unknown) => () => (playback.finish(), give());
  const byPlace: Record<string, (() => unknown) | undefined> = {
    KeyQ: order(() => planner.marcher.turnBy(-15)),
    KeyE: order(() => planner.marcher.turnBy(15)),
    KeyA: order(() => planner.marcher.advance()),
    KeyW: order(() => planner.write(planner.marcher.moving([0, 0], 'extend'))),
    KeyL: order(() => planner.units.length > 1 && planner.marcher.formAbreast()),
    KeyB: () => widen(table),
    KeyT: () => target(table, shiftKey ? -1 : 1),
    KeyV: () => table.toggle('sight'),
    KeyX: () => (table.showThreats = !table.showThreats),
    KeyN: () => step(table, shiftKey ? -1 : 1),
    KeyR: () => table.toggle('ruler'),
    KeyP: table.onmark && (() => table.toggle('mark')),
    KeyM: () => table.lookAtNextMelee(),
    KeyZ: () => table.lookAt(planner.selection),
    Delete: order(() => planner.strike(planner.selection)),
    Backspace: order(() => planner.strike(planner.selection)),
    Escape: () => escape(table),
    Space: onControl ? undefined : () => (playback.playing ? playback.pause() : playback.play()),
  };
  const bySign: Record<string, () => unknown> = {
    '+': () => table.look(camera.zoomed(ZOOM)),
    '=': () => table.look(camera.zoomed(ZOOM)),
    '-': () => table.look(camera.zoomed(1 / ZOOM)),
    '0': () => table.look(undefined),
  };
  return byPlace[code] ?? bySign[key];
}

/** A table that is itself in a dialog names it as its `layer`. */
export function pressKey(table: Table, event: KeyboardEvent, layer?: Element) {
  const fields = 'input:not([type=checkbox]), select, textarea';
  const typing = event.target instanceof Element && event.target.closest(fields);
  const above = [...document.querySelectorAll('dialog[open], :popover-open')];
  const covered = above.some((it) => !layer || !it.contains(layer));
  if (event.altKey || covered || (typing && event.code !== 'Escape')) return;
  const action = actionFor(table, event);
  if (!action) return;
  event.preventDefault();
  action();
}
