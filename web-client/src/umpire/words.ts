import type { Refusal } from '../generated';
import { named, t } from '../words/language.svelte';
import type { Narrator } from '../words/narrator';
import { explain } from '../words/trouble';

/** Why an act was refused, with the unit or the ground that stands in its way. */
export function refusalInWords(refusal: Refusal, narrator: Narrator): string {
  if (refusal.code !== 'improper') return explain(refusal);
  const { why } = refusal;
  if (why.code === 'barred') return narrator.reason(why.bar);
  if (why.code === 'overlaps')
    return t('improper-overlaps', { other: narrator.unitOfSide(why.other) });
  if (why.code === 'no-such-state')
    return t('improper-no-such-state', { status: named('status', why.status) });
  return t(`improper-${why.code}`, why);
}
