import { describe, expect, test } from 'vitest';
import protocol from '../generated/index.ts?raw';
import { Catalogue, LANGUAGES, sourcesOf, type Language } from './catalogue';

const CODE = import.meta.glob<string>(['../**/*.{ts,svelte}', '!../**/*.test.ts'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

const all = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((it) => it[1] ?? '');
const SOURCES = { en: await sourcesOf('en'), ru: await sourcesOf('ru') };
const keysOf = (language: Language) => all(SOURCES[language].join('\n'), /^([\w-]+) *=/gm).sort();
const typeOf = (name: string) => all(protocol, new RegExp(`type ${name} = (.*);`, 'g')).join();

test('both languages have every key once, with the same attributes', () => {
  expect(keysOf('ru')).toEqual([...new Set(keysOf('en'))]);
  const [english, russian] = [new Catalogue('en'), new Catalogue('ru')];
  const names = (words: Catalogue, key: string) => words.attributes(key).map(([name]) => name);
  for (const key of keysOf('en')) expect(names(russian, key), key).toEqual(names(english, key));
});

describe.each(LANGUAGES)('%s', (language) => {
  const words = new Catalogue(language);
  const missing = (keys: string[]) => {
    expect(keys.length).toBeGreaterThan(5);
    return keys.filter((key) => !words.has(key));
  };

  test('every message parses', () => {
    expect(missing(keysOf(language))).toEqual([]);
  });

  test('has every key that the code names', () => {
    expect(missing(all(Object.values(CODE).join(), /\bt\('([\w-]+)'/g))).toEqual([]);
  });

  test('has a chapter for every rule', () => {
    expect(missing(all(typeOf('Rule'), /"(\w+)\./g).map((it) => `chapter-${it}`))).toEqual([]);
  });

  test('has a name for every bot', () => {
    expect(missing(all(typeOf('Bot'), /"([\w-]+)"/g).map((bot) => `bot-${bot}`))).toEqual([]);
  });

  test('has words for every refusal', () => {
    const codes = all(typeOf('Cause'), /"code": "([\w-]+)"/g);
    expect(missing(codes.map((code) => `trouble-${code}`))).toEqual([]);
  });
});

test('English stands in for a scenario that has no Russian', () => {
  expect(new Catalogue('ru').text({ en: 'Maida', ru: null })).toBe('Maida');
  expect(new Catalogue('ru').text({ en: 'Maida', ru: 'Майда' })).toBe('Майда');
});
