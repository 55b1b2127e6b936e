import type { RuleEntry } from '../generated';
import { api } from '../net/api';
import type { Catalogue, Language } from '../words/catalogue';

export type Source = (language: Language) => Promise<RuleEntry[]>;

const standard = new Map<string, RuleEntry[]>();
/** The rules of the battle that is shown, and those of its languages that have been read. */
let own: { source: Source; fetched: Map<string, RuleEntry[]> } | undefined;

/** Has rules read from a battle's own book, with its house rules. Returns what undoes that. */
export function readFrom(source: Source) {
  const book = (own = { source, fetched: new Map() });
  return () => {
    if (own === book) own = undefined;
  };
}

/** Every rule, with the tables that the server plays by. */
export async function rulebook({ book, language }: Catalogue): Promise<RuleEntry[]> {
  const [key, fetched] = [`${book}/${language}`, own?.fetched ?? standard];
  const rules = fetched.get(key) ?? (await (own?.source(language) ?? api.rulebook(book, language)));
  fetched.set(key, rules);
  return rules;
}
