/** A scenario's `rules`, changed one value at a time. A key is such as `shoot.bow.ranges.2`. */
export type Rules = Record<string, unknown>;

const isBranch = (value: unknown): value is Rules => typeof value === 'object' && value !== null;
const childOf = (parent: unknown, part: string) =>
  isBranch(parent) && Object.hasOwn(parent, part) ? parent[part] : undefined;

/** The order of a table's keys is no part of its value. */
export function same(one: unknown, other: unknown): boolean {
  if (!isBranch(one) || !isBranch(other)) return one === other;
  return Object.keys({ ...one, ...other }).every((part) => same(one[part], other[part]));
}

export const valueAt = (rules: unknown, key: string) => key.split('.').reduce(childOf, rules);

/** A list is given whole, so the whole of it is the standard's until one item is changed. */
function put(branch: unknown, standard: unknown, path: string[], value: unknown): unknown {
  const [part, ...rest] = path;
  if (part === undefined) return value;
  if (Array.isArray(standard)) {
    const list = JSON.parse(JSON.stringify(branch ?? standard)) as unknown;
    const holder = path.slice(0, -1).reduce(childOf, list);
    if (isBranch(holder)) holder[path.at(-1) ?? part] = value ?? path.reduce(childOf, standard);
    return same(list, standard) ? undefined : list;
  }
  const child = put(childOf(branch, part), childOf(standard, part), rest, value);
  const entries = Object.entries({ ...(isBranch(branch) && branch), [part]: child });
  const kept = entries.filter(([, it]) => it !== undefined);
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

/** Without a value, the standard's holds again. Nothing is left of a table that has become empty. */
export const withValue = (
  rules: Rules | undefined,
  standard: Rules,
  key: string,
  value?: unknown,
) => put(rules, standard, key.split('.'), value) as Rules | undefined;

/** The editor keeps a table's comments under `#`. */
export const partsOf = (table: unknown) => Object.keys(table ?? {}).filter((part) => part !== '#');

/** The key of each value that is given. A list is one value. */
export function keysOf(rules: unknown, prefix = ''): string[] {
  if (!isBranch(rules) || Array.isArray(rules)) return prefix ? [prefix.slice(0, -1)] : [];
  return partsOf(rules).flatMap((part) => keysOf(rules[part], `${prefix}${part}.`));
}

/** A key for a kind of terrain, from its name. */
export function keyFor(name: string, taken: string[]): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['ground'];
  const stem = [...words.join('-')].slice(0, 50).join('');
  // A table called `printed` is refused wherever it is.
  const isFree = (key: string) => key !== 'printed' && !taken.includes(key);
  for (let count = 1; ; count++) {
    const key = count === 1 ? stem : `${stem}-${count}`;
    if (isFree(key)) return key;
  }
}
