/** The server's. */
export const LIMITS = { entrants: 64, scenarios: 20 };

/** A name to a line, as typed or pasted from a column of cells. */
export const entrantsOf = (text: string) =>
  text
    .split(/[\r\n]+/)
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter(Boolean);

type Fault = { code: 'entrants' | 'scenarios' } | { code: 'twice'; name: string };

/** What the form itself can see to be wrong. */
export function faultOf(entrants: string[], scenarios: string[]): Fault | undefined {
  if (entrants.length < 2 || entrants.length > LIMITS.entrants) return { code: 'entrants' };
  const plain = entrants.map((it) => it.normalize().toLowerCase());
  const name = entrants.find((_, index) => plain.indexOf(plain[index] ?? '') < index);
  if (name) return { code: 'twice', name };
  if (scenarios.length < 1 || scenarios.length > LIMITS.scenarios) return { code: 'scenarios' };
}
