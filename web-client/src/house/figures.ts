/** Numbers as people type them, and ticks as the cycles that people count in. */

/** `1.5`, `1,5`, `−2`, `3/2` or `1 1/2`. Anything else is NaN. */
export function parse(text: string): number {
  const plain = text.trim().replace('−', '-').replace(',', '.');
  const [, whole = '0', over, under] = /^(?:(\d+) +)?(\d+)\/(\d+)$/.exec(plain) ?? [];
  if (over) return Number(whole) + Number(over) / Number(under);
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : NaN;
}

const divisor = (one: number, other: number): number => (other ? divisor(other, one % other) : one);

export function asCycles(ticks: number, aCycle: number): string {
  const [whole, part] = [Math.floor(ticks / aCycle), ticks % aCycle];
  const by = divisor(aCycle, part);
  return [whole || !part ? whole : '', part ? `${part / by}/${aCycle / by}` : ''].join(' ').trim();
}
