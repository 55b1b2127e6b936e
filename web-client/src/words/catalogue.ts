/** The Fluent catalogues, which the command line reads too. */
import { FluentBundle, FluentResource } from '@fluent/bundle';
import type { BookName, Text } from '../generated';

export const LANGUAGES = ['en', 'ru'] as const;
export type Language = (typeof LANGUAGES)[number];
export const BOOKS: BookName[] = ['napoleonic', 'medieval'];
export type Arguments = Record<string, string | number>;

/** Each language is a file of its own to the browser, which fetches only the one that is read. */
const SOURCES = { en: () => import('./sources/en'), ru: () => import('./sources/ru') };

export const sourcesOf = async (language: Language) =>
  Object.values((await SOURCES[language]()).default);

/** The key for a word of some type: `rule`, `fire.hit`. */
export const keyOf = (type: string, word: string) => `${type}-${word.replaceAll('.', '-')}`;

const bundles = new Map<Language, FluentBundle>();

/** A catalogue has no words until its language is loaded. */
export async function load(language: Language) {
  if (bundles.has(language)) return;
  const bundle = new FluentBundle(language, { useIsolating: false });
  for (const source of await sourcesOf(language)) bundle.addResource(new FluentResource(source));
  bundles.set(language, bundle);
}

/** A book may put a message of its own, BOOK-KEY, in the place of any other. */
export class Catalogue {
  readonly #bundle: FluentBundle;

  constructor(
    readonly language: Language,
    readonly book: BookName = 'napoleonic',
  ) {
    this.#bundle = bundles.get(language) ?? new FluentBundle(language);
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
    return text?.[this.language] ?? text?.en ?? '?';
  }

  number(value: number, options: Intl.NumberFormatOptions = {}): string {
    const format = { maximumFractionDigits: 1, ...options };
    return value.toLocaleString(this.language, format).replace('-', '−');
  }

  signed(value: number): string {
    return this.number(value, { signDisplay: 'exceptZero' });
  }
}
