import { on } from 'svelte/events';

/**
 * For a surface that follows fingers itself. Whatever its `touch-action`, Chromium takes a flick
 * on it for a fling, and swallows the next tap on the page as the one that stops it.
 */
export function noFling(surface: HTMLElement) {
  return on(surface, 'touchmove', (event) => event.preventDefault(), { passive: false });
}
