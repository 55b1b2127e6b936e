/** The things that can be drawn on the map. */
import { t } from '../words/language.svelte';
import type { Tool } from './editor.svelte';
import { appended } from './edits';
import { withPoints, type Part } from './parts';

export const featureTool = (kind: string, name: string, form: 'area' | 'line'): Tool => ({
  id: `terrain/${kind}`,
  name,
  form,
  make: (draft, points) => [
    appended(draft, 'terrain', { kind, [form]: points }),
    ['terrain', draft.terrain?.length ?? 0],
  ],
});

export const objectiveTool = (): Tool => ({
  id: 'objective',
  name: t('editor-objective'),
  form: 'point',
  make(draft, [at = [0, 0]]) {
    const index = draft.objectives?.length ?? 0;
    const name = t('editor-objective-number', { number: index + 1 });
    const objective = { name, at, radius: 10, points: 10 };
    return [appended(draft, 'objectives', objective), ['objectives', index]];
  },
});

/** Draws a part that there is only one of, afresh. */
export const outlineTool = (part: Part, name: string): Tool => ({
  id: part.join('/'),
  name,
  form: part[1] === 'flank_march' ? 'point' : 'area',
  make: (draft, points) => [withPoints(draft, part, points), part],
});

export const eyeTool = (): Tool => ({ id: 'eye', name: t('editor-eye'), form: 'point' });
