import type { Difference, Scenario } from '../generated';
import { json, post } from '../net/api';

/** How a scenario's rules differ from the standard book. */
export function differencesOf(scenario: Scenario, language: string) {
  // They are the server's to read, and have no type here.
  const rules = 'rules' in scenario ? scenario.rules : undefined;
  return json<Difference[]>(`house-rules?language=${language}`, post({ rules }));
}
