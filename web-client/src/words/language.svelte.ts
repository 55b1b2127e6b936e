/** The language and the book in use. Whatever reads `words` follows them when they change. */
import { onDestroy, untrack } from 'svelte';
import type { BookName, Text } from '../generated';
import { recall, remember } from '../net/storage';
import { readFrom, type Source } from '../rules/book';
import { Catalogue, LANGUAGES, load, type Arguments, type Language } from './catalogue';

function preferred(): Language {
  const wanted = [recall<string>('language'), ...navigator.languages.map((it) => it.slice(0, 2))];
  return wanted.flatMap((tag) => LANGUAGES.filter((known) => known === tag))[0] ?? 'en';
}

let catalogue = $state.raw(new Catalogue('en'));

/** The files in `locales/LANGUAGE/later` that some page has wanted. */
const subjects: string[] = [];

/** Fails, and changes nothing, if the language cannot be fetched. */
export async function speak(chosen?: Language) {
  const language = chosen ?? preferred();
  await load(language, subjects);
  if (chosen) remember('language', chosen);
  catalogue = new Catalogue(language, catalogue.book);
}

/** A part of the client that is fetched when it is needed, once its words are there too. */
export async function withWords<Part>(part: Promise<Part>, ...wanted: string[]): Promise<Part> {
  subjects.push(...wanted.filter((subject) => !subjects.includes(subject)));
  return (await Promise.all([part, load(untrack(words).language, wanted)]))[0];
}

/**
 * Has the calling component's page speak in one book's terms, for as long as it is shown.
 * A battle gives the source of its own `rules` too.
 */
export function useBook(book: () => BookName, rules?: Source) {
  if (rules) onDestroy(readFrom(rules));
  const turnTo = (book?: BookName) => {
    catalogue = new Catalogue(untrack(words).language, book);
  };
  $effect.pre(() => {
    turnTo(book());
    return () => turnTo();
  });
}

export const words = () => catalogue;
export const t = (key: string, args?: Arguments) => catalogue.say(key, args);
export const named = (type: string, word: string) => catalogue.name(type, word);
export const local = (text: Text | undefined) => catalogue.text(text);
