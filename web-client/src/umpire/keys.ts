/** The console's keys. They are known by their place, so that they work in any layout. */
import { times, turned } from '../geometry';
import { pressKey as pressOnTable } from '../table/keyboard';
import type { Table } from '../table/table.svelte';
import { ARROWS } from '../ui/arrows';
import type { Bench } from './bench.svelte';

export const VIEWERS = ['umpire', 'blue', 'red'] as const;
export const TURN = 15;

/** Those of a player's keys that give no order. */
const LOOKING = /^(Arrow.*|Key[RPMZ]|Escape|Space|Equal|Minus|Digit0|Numpad(Add|Subtract|0))$/;

function step(bench: Bench, table: Table, by: number) {
  const ids = bench.battle.view.units.map(({ id }) => id);
  const index = ids.findIndex((id) => id === bench.held);
  const next = ids.at((index < 0 && by < 0 ? -1 : index + by) % ids.length);
  bench.hold(next);
  if (next !== undefined) table.pick([next]);
}

function actionFor(bench: Bench, table: Table, { code, shiftKey, target }: KeyboardEvent) {
  const viewer = VIEWERS[['Digit1', 'Digit2', 'Digit3'].indexOf(code)];
  if (viewer) return () => (bench.wanted = viewer);
  if (code === 'KeyN') return () => step(bench, table, shiftKey ? -1 : 1);
  const isBusy = table.instrument ?? table.playback.timeline ?? !bench.battle.opening;
  if (bench.held === undefined || bench.pane !== 'units' || isBusy) return;
  const arrow = ARROWS[code];
  if (arrow)
    return () => bench.shift(turned(times(arrow, shiftKey ? 10 : 1), table.camera.sheet.up));
  const onButton = target instanceof Element && target.closest('button, a, summary');
  const byPlace: Record<string, (() => unknown) | undefined> = {
    KeyQ: () => bench.turn(-TURN),
    KeyE: () => bench.turn(TURN),
    Enter: onButton
      ? undefined
      : () => document.querySelector<HTMLElement>('aside [name=reason]')?.focus(),
    Escape: () => (bench.ghost && bench.unit ? (bench.ghost = undefined) : bench.hold(undefined)),
  };
  return byPlace[code];
}

export function pressKey(bench: Bench, table: Table, event: KeyboardEvent) {
  const typing = event.target instanceof Element && event.target.closest('input, select, textarea');
  const isCovered = typing ?? document.querySelector('dialog[open]');
  if (event.altKey || event.ctrlKey || event.metaKey || isCovered) return;
  const action = actionFor(bench, table, event);
  if (action) {
    event.preventDefault();
    action();
  } else if (LOOKING.test(event.code) || (table.aim && ['Enter', 'KeyW'].includes(event.code))) {
    pressOnTable(table, event);
  }
}
