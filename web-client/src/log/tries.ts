/** A rewind deletes nothing, so a battle's steps may hold several tries at one cycle. */
import type { Report } from '../generated';
import { t } from '../words/language.svelte';
import { countOf, missingFrom, stepAt, type Numbered } from './numbers';

type Step = Numbered & Pick<Report, 'closing' | 'cycle' | 'entries'>;

/** The steps that led to the last. */
export function standing<S extends Numbered & Pick<Step, 'entries'>>(steps: S[]): S[] {
  const kept: S[] = [];
  for (let number = countOf(steps) - 1, step; (step = stepAt(steps, number)); number--) {
    kept.push(step);
    const rewound = step.entries.at(-1)?.event;
    if (rewound?.event === 'rewound') number = Math.min(number, rewound.to);
  }
  return kept.reverse();
}

/** What each step is called, by its number. A cycle that was fought again has its tries numbered. */
export function titlesOf(steps: Step[]): string[] {
  const [kept, tries] = [new Set(standing(steps)), new Map<number, Step[]>()];
  for (const step of steps.filter(({ closing }) => closing === 'resolution')) {
    tries.set(step.cycle, [...(tries.get(step.cycle) ?? []), step]);
  }
  let rulings = 0;
  const titles = steps.map((step) => {
    const { closing, cycle } = step;
    if (closing === 'ruling') rulings++;
    const all = closing === 'resolution' ? (tries.get(cycle) ?? []) : [];
    let title = t('cycle', { cycle });
    if (closing === 'conclusion') title = t('log-end');
    else if (closing !== 'resolution' && closing !== 'deal')
      title = t(`step-${closing}`, { cycle, number: rulings });
    if (all.length > 1) title = t('step-try', { title, number: all.indexOf(step) + 1 });
    return kept.has(step) ? title : t('step-undone', { title });
  });
  return [...Array<string>(missingFrom(steps)).fill(''), ...titles];
}
