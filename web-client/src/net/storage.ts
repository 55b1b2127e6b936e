/** What this browser remembers. Where storage is off or full, it lasts as long as the page. */
const PREFIX = 'tinfield/';
const unstored = new Map<string, unknown>();

export function recall<T>(key: string): T | undefined {
  if (unstored.has(key)) return unstored.get(key) as T | undefined;
  try {
    return (JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null') as T | null) ?? undefined;
  } catch {
    return undefined;
  }
}

/** `undefined` forgets it. */
export function remember(key: string, value: unknown) {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unstored.delete(key);
  } catch {
    unstored.set(key, value);
  }
}

export function keysIn(folder: string): string[] {
  const keys = new Set(unstored.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key.replace(PREFIX, ''));
  } catch {
    // Only what is in memory is left.
  }
  return [...keys].filter((key) => key.startsWith(folder));
}

export const recallAll = <T>(folder: string): T[] =>
  keysIn(folder).flatMap((key) => recall<T>(key) ?? []);

/** Whether something will be gone when the page is closed. */
export const isForgetful = () => unstored.size > 0;
