/** The exact distribution of a sum of independent throws. */

/** `chances[n]` is the chance of `least + n`. */
export interface Spread {
  least: number;
  chances: number[];
}

/** Tails thinner than this are dropped, which keeps the sum of many throws short. */
const NEGLIGIBLE = 1e-15;
const NOTHING: Spread = { least: 0, chances: [1] };

/** Of values that are all equally likely. */
export function spreadOf(values: number[]): Spread {
  const least = Math.min(...values);
  const chanceOf = (value: number) => values.filter((it) => it === value).length / values.length;
  const length = Math.max(...values) - least + 1;
  return { least, chances: Array.from({ length }, (_, above) => chanceOf(least + above)) };
}

function plus(one: Spread, other: Spread): Spread {
  const sums = new Float64Array(one.chances.length + other.chances.length - 1);
  one.chances.forEach((first, i) => {
    other.chances.forEach((second, j) => (sums[i + j] = (sums[i + j] ?? 0) + first * second));
  });
  const counts = (chance: number) => chance > NEGLIGIBLE;
  const [from, to] = [sums.findIndex(counts), sums.findLastIndex(counts) + 1];
  return { least: one.least + other.least + from, chances: [...sums.subarray(from, to)] };
}

export function times(count: number, spread: Spread): Spread {
  if (count === 0) return NOTHING;
  const half = times(Math.floor(count / 2), spread);
  return count % 2 ? plus(plus(half, half), spread) : plus(half, half);
}

export const sumOf = (spreads: Spread[]) => spreads.reduce(plus, NOTHING);

export const meanOf = ({ least, chances }: Spread) =>
  chances.reduce((mean, chance, above) => mean + chance * (least + above), 0);

export const chanceThat = ({ least, chances }: Spread, holds: (value: number) => boolean) =>
  chances.reduce((sum, chance, above) => sum + (holds(least + above) ? chance : 0), 0);
