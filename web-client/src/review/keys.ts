/** The keys of a replay. They are known by their place, so that they work in any layout. */
import { times } from '../geometry';
import { ARROWS } from '../ui/arrows';
import type { Replay } from './replay.svelte';

const ZOOM = 1.4;
const PAN = 60;

/** To the start of the next stage, or of this one or the one before. */
export function stepStage(replay: Replay, by: 1 | -1) {
  const { opening, playback, last } = replay;
  const { timeline, time } = playback;
  const stops = [...(timeline?.spans.map(({ start }) => start) ?? []), timeline?.length ?? 0];
  const stop = by > 0 ? stops.find((it) => it > time) : stops.findLast((it) => it < time);
  if (stop !== undefined) return playback.seek(opening, stop);
  if (by > 0 && opening < last) playback.seek(opening + 1, 0);
  if (by < 0) replay.go(opening - 1);
}

export function playOrPause(replay: Replay) {
  const { playback, opening } = replay;
  if (playback.playing) return playback.pause();
  // From the end of a cycle it goes on to the next, and from the last begins again.
  const next = playback.cycles.find((number) => number > opening) ?? playback.cycles[0];
  playback.play(replay.moment ? opening : next);
}

export function pressKey(replay: Replay, event: KeyboardEvent) {
  const { table, review, opening } = replay;
  const within = (selector: string) =>
    event.target instanceof Element && event.target.closest(selector);
  const isCovered = document.querySelector('dialog[open]') ?? within('select, input[type=text]');
  if (event.altKey || event.ctrlKey || event.metaKey || isCovered) return;
  const arrow = within('input, aside') ? undefined : ARROWS[event.code];
  const viewer = review.viewers[['Digit1', 'Digit2', 'Digit3'].indexOf(event.code)];
  const byPlace: Record<string, (() => unknown) | undefined> = {
    Space: within('button, a, summary, input') ? undefined : () => playOrPause(replay),
    Comma: () => stepStage(replay, -1),
    Period: () => stepStage(replay, 1),
    BracketLeft: () => replay.go(opening - 1),
    BracketRight: () => replay.go(opening + 1),
    KeyR: () => table.toggle('ruler'),
    KeyM: () => table.lookAtNextMelee(),
    KeyZ: () => table.lookAt(table.planner.selection),
    Escape: () => (table.measuring ? table.toggle('ruler') : replay.pick(undefined)),
    Equal: () => table.look(table.camera.zoomed(ZOOM)),
    Minus: () => table.look(table.camera.zoomed(1 / ZOOM)),
    Digit0: () => table.look(undefined),
  };
  const action =
    (arrow && (() => table.look(table.camera.panned(times([-arrow[0], arrow[1]], PAN))))) ??
    (viewer && (() => replay.become(viewer))) ??
    byPlace[event.code];
  if (!action) return;
  event.preventDefault();
  void action();
}
