/** A draft is never changed: each edit makes another, which shares all that it leaves alone. */

/** The keys and positions that lead to a value, as the server's remarks give them. */
export type Path = readonly (string | number)[];

type Branch = Record<string | number, unknown>;

export const valueAt = (root: unknown, path: Path): unknown =>
  path.reduce((value, step) => (value as Branch | undefined)?.[step], root);

/** `undefined` takes out a key, or an entry of a list. */
export function withValue<Root>(root: Root, [step, ...rest]: Path, value: unknown): Root {
  if (step === undefined) return value as Root;
  const old = (root as Branch | undefined)?.[step];
  if (old === undefined && value === undefined) return root;
  const inner = withValue(old, rest, value);
  if (Array.isArray(root)) {
    return root.toSpliced(Number(step), 1, ...(inner === undefined ? [] : [inner])) as Root;
  }
  const pairs = Object.entries({ ...root, [step]: inner });
  return Object.fromEntries(pairs.filter(([, it]) => it !== undefined)) as Root;
}

export const isWithin = (path: Path, outer: Path) =>
  outer.every((step, index) => String(step) === String(path[index]));

export const isSame = (one: Path, other: Path) =>
  one.length === other.length && isWithin(one, other);
