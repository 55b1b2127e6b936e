import { untrack } from 'svelte';
import { prefersReducedMotion } from 'svelte/motion';
import { Playback, type History } from './playback.svelte';

/** Gives the calling component a playback that plays each cycle of a live battle as it comes. */
export function follow(battle: () => History): Playback {
  const playback = new Playback(battle);
  let watched = untrack(() => battle().reports.length);
  $effect.pre(() => {
    const { length } = battle().reports;
    untrack(() => {
      if (length === watched) return;
      const fresh = playback.cycles.find((number) => number >= watched);
      // A step with nothing to play, such as a ruling, has changed the present.
      if (fresh && !prefersReducedMotion.current) playback.play(fresh);
      else if (!playback.playing || prefersReducedMotion.current) playback.finish();
      watched = length;
    });
  });
  $effect(() => () => playback.pause());
  return playback;
}
