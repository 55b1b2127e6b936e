import { describe, expect, test } from 'vitest';
import protocol from '../generated/index.ts?raw';
import {
  BOOKS,
  Catalogue,
  keyOf,
  LANGUAGES,
  sourcesOf,
  SUBJECTS,
  type Language,
} from './catalogue';
import './sources/all';

const CODE = import.meta.glob<string>(['../**/*.{ts,svelte}', '!../**/*.test.ts'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

const all = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((it) => it[1] ?? '');
const everyFile = async (language: Language) =>
  (await Promise.all([undefined, ...SUBJECTS].map((it) => sourcesOf(language, it)))).flat();
const SOURCES = { en: await everyFile('en'), ru: await everyFile('ru') };
const keysOf = (language: Language) => all(SOURCES[language].join('\n'), /^([\w-]+) *=/gm).sort();
const typeOf = (name: string) => all(protocol, new RegExp(`type ${name} = (.*);`, 'g')).join();

test.each(LANGUAGES)('%s has every key once, with the same attributes as English', (language) => {
  expect(keysOf(language)).toEqual([...new Set(keysOf('en'))]);
  const [english, other] = [new Catalogue('en'), new Catalogue(language)];
  const names = (words: Catalogue, key: string) => words.attributes(key).map(([name]) => name);
  for (const key of keysOf('en')) expect(names(other, key), key).toEqual(names(english, key));
});

test('no Russian message has been left in English', () => {
  const messages = SOURCES.ru.join('\n').split(/\n(?=\S)/);
  const isEnglish = (message: string) => {
    const text = /^[\w-]+ *=([^]*)/.exec(message)?.[1] ?? '';
    const prose = text.replace(/\{[^{}]*?(\}|->)|\[[\w-]+\]|^ +\.[\w-]+ =/gm, '');
    // The name of a key or of a language is the same in both, and begins with a capital.
    return /\b[a-z]{3}/.test(prose) && !/[а-я]/i.test(prose);
  };
  expect(messages.filter(isEnglish)).toEqual([]);
});

const code = Object.values(CODE).join();
/** The first argument of each call for a message, less the words that a condition compares with. */
const asked = all(code, /\b(?:t|say)\(\s*((?:[^(),]|\([^()]*\))+)/g).map((it) =>
  it.replace(/[!=]== '[^']*'|\([^()]*\)/g, ''),
);

describe.each(LANGUAGES)('%s', (language) => {
  const books = BOOKS.map((book) => new Catalogue(language, book));
  const missing = (keys: string[]) => {
    expect(keys.length).toBeGreaterThan(5);
    return keys.filter((key) => !books.some((words) => words.has(key)));
  };

  test('every message parses', () => {
    expect(missing(keysOf(language))).toEqual([]);
  });

  test('has every key that the code names', () => {
    const whole = asked.map((it) => it.replace(/`[^`]*`/g, ''));
    expect(missing(all(whole.join(), /'([\w-]+)'/g))).toEqual([]);
  });

  test('has keys of each shape that the code puts together', () => {
    const shapes = all(asked.join(), /`([^`]+)`/g).map((it) => it.replace(/\$\{.*?\}/g, '.+'));
    const isUnknown = (shape: string) => !keys.some((key) => new RegExp(`^${shape}$`).test(key));
    const keys = keysOf(language);
    expect(shapes.length).toBeGreaterThan(5);
    expect(shapes.filter(isUnknown)).toEqual([]);
  });

  test('has a name for every word of each type that the code names', () => {
    const keys = [...new Set(all(code, /\bnamed?\('([\w-]+)'/g))].flatMap((type) => {
      const union = typeOf(type.replace(/(?:^|-)(\w)/g, (_, it: string) => it.toUpperCase()));
      return union.includes('{') ? [] : all(union, /"([\w.-]+)"/g).map((it) => keyOf(type, it));
    });
    expect(missing(keys)).toEqual([]);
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
