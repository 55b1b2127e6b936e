/** The server rounds lengths to 0.01 cm and angles to 0.1 degree. */
const ROUNDING = 0.051;

const isObject = (it: unknown): it is Record<string, unknown> => typeof it === 'object' && !!it;

/** Whether the server repeats what it was sent. It may round, and leave out what is null. */
export function isAsSent(sent: unknown, repeated: unknown, key = ''): boolean {
  if (typeof sent === 'number' && typeof repeated === 'number') {
    const off = Math.abs(sent - repeated);
    return (key === 'facing' ? Math.min(off % 360, 360 - (off % 360)) : off) <= ROUNDING;
  }
  if (!isObject(sent) || !isObject(repeated)) return (sent ?? null) === (repeated ?? null);
  return Object.keys({ ...sent, ...repeated }).every((it) => isAsSent(sent[it], repeated[it], it));
}
