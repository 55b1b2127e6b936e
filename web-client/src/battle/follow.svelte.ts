import { untrack } from 'svelte';
import { prefersReducedMotion } from 'svelte/motion';
import { countOf } from '../log/numbers';
import { Playback, type History } from './playback.svelte';

/** Gives the calling component a playback that plays each cycle of a live battle as it comes. */
export function follow(battle: () => History): Playback {
  const playback = new Playback(battle);
  let watched = untrack(() => countOf(battle().reports));
  $effect.pre(() => {
    const count = countOf(battle().reports);
    untrack(() => {
      if (count === watched) return;
      const fresh = playback.cycles.find((number) => number >= watched);
      // A step with nothing to play, such as a ruling, has changed the present.
      if (fresh && !prefersReducedMotion.current) playback.play(fresh);
      else if (!playback.playing || prefersReducedMotion.current) playback.finish();
      watched = count;
    });
  });
  $effect(() => () => playback.pause());
  return playback;
}
