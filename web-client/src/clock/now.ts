/** The server's time. This device's clock may be wrong, so only its stopwatch is used. */
import { createSubscriber } from 'svelte/reactivity';

/** What the server's clock read when this page's stopwatch began. */
let origin = Date.now() - performance.now();
let refresh: (() => void) | undefined;

const subscribe = createSubscriber((update) => {
  refresh = update;
  const timer = setInterval(update, 500);
  return () => {
    refresh = undefined;
    clearInterval(timer);
  };
});

/** Takes the time from a message that has just come. */
export function setTime(now: number) {
  origin = now - performance.now();
  refresh?.();
}

/** Milliseconds since 1970. Whatever reads it follows it. */
export function now(): number {
  subscribe();
  return origin + performance.now();
}

export const hasCome = (at: number | null) => at !== null && at <= now();
