/** Changes to a draft that touch more than one value. */
import { SIDES } from '../armies';
import type { Draft, DraftUnit, Side, UnitType } from '../generated';
import { type Part } from './parts';
import { withValue } from './paths';

export type Newcomer = Omit<DraftUnit, 'side' | 'at'>;

/** Every unit may have these, whatever its type. */
const COMMON = ['#', 'id', 'name', 'side', 'type', 'at', 'facing', 'hidden'];
/** Leaves room for a number within the longest `id`. */
const STEM = 50;

function freeId(wanted: string, taken: Set<string>): string {
  const stem = [...wanted.replace(/-\d+$/, '')].slice(0, STEM).join('');
  let id = wanted;
  for (let number = 2; taken.has(id); number++) id = `${stem}-${number}`;
  taken.add(id);
  return id;
}

/** Adds units that have no place as yet. One whose `id` is taken gets another, and keeps his troops. */
export function enlisted(draft: Draft, side: Side, newcomers: Newcomer[]): Draft {
  const taken = new Set(draft.units.map(({ id }) => id));
  const ids = newcomers.map(({ id }) => freeId(id, taken));
  const units = newcomers.map((unit, index): DraftUnit => {
    const general = ids[newcomers.findIndex(({ id }) => id === unit.general)];
    return { ...unit, id: ids[index] ?? unit.id, side, at: [0, 0], ...(general && { general }) };
  });
  return { ...draft, units: [...draft.units, ...units] };
}

/** All that named one unit names another, or nobody. */
function relinked(draft: Draft, old: string, id?: string): Draft {
  const units = draft.units.map((it) => (it.general === old ? withValue(it, ['general'], id) : it));
  return SIDES.reduce<Draft>(
    (draft, side) => {
      const march = draft[side]?.flank_march;
      if (!march) return draft;
      const leader = march.leader === old ? id : march.leader;
      const units = march.units.flatMap((it) => (it === old ? (id ?? []) : it));
      return withValue(draft, [side, 'flank_march'], leader && { ...march, leader, units });
    },
    { ...draft, units },
  );
}

export function renamed(draft: Draft, index: number, id: string): Draft {
  const old = draft.units[index]?.id ?? id;
  return relinked(withValue(draft, ['units', index, 'id'], id), old, id);
}

/** It keeps what its new type can have. */
export function retyped(draft: Draft, index: number, { kind, keys, formations }: UnitType): Draft {
  const unit = draft.units[index];
  if (!unit) return draft;
  const isKept = ([key, value]: [string, unknown]) =>
    (COMMON.includes(key) || keys.includes(key)) &&
    (key !== 'formation' || formations.some((it) => it === value));
  const kept = { ...Object.fromEntries(Object.entries(unit).filter(isKept)), type: kind };
  const changed = withValue(draft, ['units', index], kept);
  return unit.type === 'general' || kind === 'dummy' ? relinked(changed, unit.id) : changed;
}

export function without(draft: Draft, parts: Part[]): Draft {
  // The last first, so that the others keep their places.
  const ordered = parts.toSorted((a, b) => (Number(b[1]) || 0) - (Number(a[1]) || 0));
  return ordered.reduce((draft, part) => {
    const id = part[0] === 'units' && draft.units[part[1]]?.id;
    const less = withValue(draft, part, undefined);
    return id ? relinked(less, id) : less;
  }, draft);
}

export const appended = <List extends 'terrain' | 'objectives'>(
  draft: Draft,
  list: List,
  entry: NonNullable<Draft[List]>[number],
): Draft => ({ ...draft, [list]: [...(draft[list] ?? []), entry] });

/** A side's units, each under its general, with how many generals are above it. */
export function chainOfCommand({ units }: Draft, side: Side): { index: number; depth: number }[] {
  const own = units.flatMap((unit, index) => (unit.side === side ? [{ unit, index }] : []));
  const unlisted = new Set(own);
  const list = (entry: (typeof own)[number], depth: number): { index: number; depth: number }[] => {
    if (!unlisted.delete(entry)) return [];
    const under = own.filter(({ unit }) => unit.general === entry.unit.id);
    return [{ index: entry.index, depth }, ...under.flatMap((it) => list(it, depth + 1))];
  };
  // Generals who command each other have no head, and come last.
  const heads = own.filter(({ unit }) => !own.some((it) => it.unit.id === unit.general));
  return [...heads, ...own].flatMap((entry) => list(entry, 0));
}

/** A general and all who are under him. */
export function commandOf(draft: Draft, general: number): number[] {
  const chain = chainOfCommand(draft, draft.units[general]?.side ?? 'blue');
  const [head, ...below] = chain.slice(chain.findIndex(({ index }) => index === general));
  const end = below.findIndex(({ depth }) => depth <= (head?.depth ?? 0));
  return [general, ...below.slice(0, end < 0 ? undefined : end).map(({ index }) => index)];
}
