import type { Trouble } from '../net/api';
import { keyOf, type Arguments } from './catalogue';
import { t, words } from './language.svelte';

/** The server's own English stands in for a refusal that this client has no words for. */
export function explain(trouble: Trouble): string {
  const key = keyOf('trouble', trouble.code);
  const numbers = Object.entries(trouble).filter(([, value]) => typeof value === 'number');
  if (!words().has(key) && 'reason' in trouble) return trouble.reason;
  return t(key, Object.fromEntries(numbers) as Arguments);
}

/** Whether he has used up an allowance, and has not merely met a busy moment. */
export const isLongWait = (trouble: Trouble): trouble is Trouble & { code: 'rate-limited' } =>
  trouble.code === 'rate-limited' && trouble.retry_after_ms > 60_000;
