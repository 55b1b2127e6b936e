/** The names of a draft's parts, and its defects as sentences. */
import type { Defect, Draft, Side, TerrainKind, Words } from '../generated';
import type { Arguments } from '../words/catalogue';
import { local, named, t, words } from '../words/language.svelte';
import type { Part } from './parts';
import { valueAt, type Path } from './paths';

export const spoken = (text: Words | undefined) => (typeof text === 'object' ? local(text) : text);

export const capital = (text: string) => text.replace(/^./, (first) => first.toUpperCase());

export const nameOfSide = (draft: Draft | undefined, side: Side) =>
  spoken(draft?.[side]?.name) ?? t(`editor-side-${side}`);

export function nameOfKind(kind: string, effects?: TerrainKind): string {
  if (effects?.name) return local(effects.name);
  return capital(words().has(`terrain-${kind}`) ? named('terrain', kind) : kind);
}

export function nameOfPart(draft: Draft, part: Part): string {
  if (part[0] === 'engine_ground') return t('editor-key-engine_ground');
  if (part[0] === 'objectives') return spoken(draft.objectives?.[part[1]]?.name) ?? '';
  if (part[0] === 'terrain') {
    const { name, kind = '' } = draft.terrain?.[part[1]] ?? {};
    const own = valueAt(draft, ['rules', 'terrain', kind, 'name']) as Words | undefined;
    return spoken(name ?? own) ?? nameOfKind(kind);
  }
  if (part[0] === 'units') {
    const { name, type, id = '' } = draft.units[part[1]] ?? {};
    return spoken(name) ?? (type === 'dummy' ? named('kind', type) : id);
  }
  return `${t(`editor-key-${part[1]}`)}: ${nameOfSide(draft, part[0] as Side)}`;
}

export function nameOfSelection(draft: Draft, [part, ...others]: Part[]): string {
  if (others.length > 0) return t('editor-several', { count: others.length + 1 });
  return part ? nameOfPart(draft, part) : '';
}

export function nameOfId(draft: Draft, id: string): string {
  const index = draft.units.findIndex((unit) => unit.id === id);
  return index < 0 ? id : nameOfPart(draft, ['units', index]);
}

/** The label of the field that a path ends at, or for a house rule its keys. */
export function nameOfKey(path: Path): string | undefined {
  if (path[0] === 'rules') return path.join('.');
  const key = path.findLast((step) => isNaN(Number(step)));
  return words().has(`editor-key-${key}`) ? t(`editor-key-${key}`) : undefined;
}

/** With a draft, units and sides go by their names. */
export function sentenceOf(defect: Defect, draft?: Draft): string {
  const args: Arguments = {};
  for (const [key, value] of Object.entries(defect)) {
    if (value !== null) args[key] = Array.isArray(value) ? value.join(', ') : value;
  }
  for (const key of ['unit', 'other']) {
    if (draft && key in args) args[key] = nameOfId(draft, String(args[key]));
  }
  if ('side' in defect) args.side = nameOfSide(draft, defect.side);
  if ('kind' in defect) args.kind = named('kind', defect.kind);
  if ('formation' in defect) args.formation = named('formation', defect.formation);
  if ('arms' in defect) args.arms = named('arms', defect.arms);
  if ('terrain' in defect) args.terrain = nameOfKind(defect.terrain);
  if ('book' in defect) args.book = named('period', defect.book);
  if ('nearest' in defect) args.guess = defect.nearest === null ? 'no' : 'yes';
  return t(`defect-${defect.code}`, args);
}
