/** Lengths of time and instants, in words. */
const SECOND = 1000;
export const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];

const UNITS = [
  ['day', DAY],
  ['hour', HOUR],
  ['minute', MINUTE],
  ['second', SECOND],
] as const;

/** Its two largest units, rounded down: "1 day 6 hours". */
export function lengthOf(time: number, language: string, unitDisplay: 'long' | 'short' = 'long') {
  const first = UNITS.findIndex(([unit, size]) => time >= size || unit === 'second');
  return UNITS.slice(first, first + 2)
    .flatMap(([unit, size], place) => {
      const count = Math.floor((place ? time % (UNITS[first]?.[1] ?? 1) : time) / size);
      if (place && !count) return [];
      return count.toLocaleString(language, { style: 'unit', unit, unitDisplay });
    })
    .join(' ');
}

/** As a clock's face shows the last hour, and in words before that. It reads 0:00 only at the end. */
export function countdown(left: number, language: string): string {
  const seconds = Math.max(0, Math.ceil(left / SECOND));
  if (seconds > 3600) return lengthOf(left, language, 'short');
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** The language as the reader's own country writes dates and hours in it. */
export const localeOf = (language: string) =>
  globalThis.navigator?.languages.find((tag) => tag.startsWith(`${language}-`)) ?? language;

/** In the reader's own zone, which it names, so that he can quote it to a player in another. */
export function instant(at: number, language: string, timeZone?: string): string {
  return new Date(at).toLocaleString(localeOf(language), {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
    timeZone,
  });
}

export type Urgency = 'calm' | 'near' | 'last';

/** The last quarter of the time allowed is near, and the last twelfth is the last. */
export function urgencyOf(left: number, allowed: number): Urgency {
  return left <= allowed / 12 ? 'last' : left <= allowed / 4 ? 'near' : 'calm';
}

/** How far a zone's clocks are ahead of UTC at an instant. */
function offsetOf(timeZone: string, at: number) {
  const name = new Date(at).toLocaleString('en', { timeZone, timeZoneName: 'longOffset' });
  const [, sign = '+', hours = 0, minutes = 0] = /GMT([+-])(\d+):(\d+)/.exec(name) ?? [];
  return (sign === '+' ? 1 : -1) * (Number(hours) * HOUR + Number(minutes) * MINUTE);
}

/** What the clocks of one zone show, on the day of `at`, when those of another show this time. */
export function hourIn(
  { hour, minute, zone }: { hour: number; minute: number; zone: string },
  shownIn: string,
  at: number,
  language: string,
): string {
  let time = hour * HOUR + minute * MINUTE;
  try {
    time += offsetOf(shownIn, at) - offsetOf(zone, at);
  } catch {
    // A browser may not know a zone that the server does. The time is then that zone's.
  }
  return new Date(time).toLocaleTimeString(localeOf(language), {
    timeStyle: 'short',
    timeZone: 'UTC',
  });
}
