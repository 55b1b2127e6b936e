import type { Trouble } from '../net/api';
import type { Arguments } from '../words/catalogue';
import { t, words } from '../words/language.svelte';
import { explain } from '../words/trouble';
import type { Names } from './names';

/** Any trouble in words. With `names`, a campaign's refusal names its units and places. */
export function explainIn(names: Names | undefined, trouble: Trouble): string {
  if (trouble.code !== 'campaign') return explain(trouble);
  const { why } = trouble;
  const args: Arguments = {};
  for (const [name, value] of Object.entries(why))
    if (typeof value === 'number') args[name] = value;
  if ('battle' in why) args.battle = why.battle + 1;
  if ('unit' in why && names) args.unit = names.unit(why.unit);
  if ('to' in why && names) args.to = names.place(why.to);
  const key = `campaign-refusal-${why.code}`;
  return words().has(key) ? t(key, args) : trouble.reason;
}
