/** The Fluent catalogues, which the command line reads too. */
import { FluentBundle, FluentResource } from '@fluent/bundle';
import type { BookName, Text } from '../generated';

export const LANGUAGES = ['en', 'ru'] as const;
export type Language = (typeof LANGUAGES)[number];
export const BOOKS: BookName[] = ['napoleonic', 'medieval'];
export type Arguments = Record<string, string | number>;

/** Each language is a file of its own to the browser, which fetches only the one that is read. */
const COMMON = { en: () => import('./sources/en'), ru: () => import('./sources/ru') };
/** Words that few pages need are fetched with those pages, a subject at a time. */
const LATER = import.meta.glob<string>('../../../locales/*/later/*.ftl', {
  query: '?raw',
  import: 'default',
});
export const SUBJECTS = [...new Set(Object.keys(LATER).map((it) => it.replace(/.*\/|\.ftl/g, '')))];

/** The common files of a language, or that of one subject. */
export async function sourcesOf(language: Language, subject?: string): Promise<string[]> {
  if (!subject) return Object.values((await COMMON[language]()).default);
  const fetch = LATER[`../../../locales/${language}/later/${subject}.ftl`];
  if (!fetch) throw new Error(`there are no words on ${subject}`);
  return [await fetch()];
}

/** The key for a word of some type: `rule`, `fire.hit`. */
export const keyOf = (type: string, word: string) => `${type}-${word.replaceAll('.', '-')}`;

const empty = (language: Language) => new FluentBundle(language, { useIsolating: false });
const bundles = { en: empty('en'), ru: empty('ru') };
const loaded = new Set<string>();

/** A catalogue has no words until its language is loaded. */
export async function load(language: Language, subjects: string[]) {
  await loadFiles(language);
  // The list may grow meanwhile, as a page opens.
  for (const subject of subjects) await loadFiles(language, subject);
}

async function loadFiles(language: Language, subject = '') {
  const sources = await sourcesOf(language, subject);
  if (loaded.has(`${language}/${subject}`)) return;
  loaded.add(`${language}/${subject}`);
  for (const source of sources) bundles[language].addResource(new FluentResource(source));
}

/** A book may put a message of its own, BOOK-KEY, in the place of any other. */
export class Catalogue {
  readonly #bundle: FluentBundle;

  constructor(
    readonly language: Language,
    readonly book: BookName = 'napoleonic',
  ) {
    this.#bundle = bundles[language];
  }

  #message(key: string) {
    return this.#bundle.getMessage(`${this.book}-${key}`) ?? this.#bundle.getMessage(key);
  }

  has(key: string): boolean {
    return !!this.#message(key);
  }

  /** The key stands in for a message that is missing. */
  say(key: string, args?: Arguments): string {
    const pattern = this.#message(key)?.value;
    const faults = pattern ? [] : [new Error('there is no such message')];
    const text = pattern ? this.#bundle.formatPattern(pattern, args, faults) : key;
    // The browser tests fail on any error in the console, so they find keys that are put together.
    if (faults.length > 0) console.error(`${this.language}, ${key}: ${faults.join()}`);
    return text;
  }

  name(type: string, word: string): string {
    return this.say(keyOf(type, word));
  }

  attributes(key: string): [name: string, text: string][] {
    const attributes = Object.entries(this.#message(key)?.attributes ?? {});
    return attributes.map(([name, text]) => [name, this.#bundle.formatPattern(text, null, [])]);
  }

  /** A scenario's own words. */
  text(text: Text | undefined): string {
    return (this.language === 'ru' ? text?.ru : undefined) ?? text?.en ?? '?';
  }

  number(value: number, options: Intl.NumberFormatOptions = {}): string {
    const format = { maximumFractionDigits: 1, ...options };
    return value.toLocaleString(this.language, format).replace('-', '−');
  }

  signed(value: number): string {
    return this.number(value, { signDisplay: 'exceptZero' });
  }
}
