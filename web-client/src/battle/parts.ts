import { withWords } from '../words/language.svelte';

/** A part of a battle's screen that a plain game against the computer never fetches. */
export const part = <Part>(code: Promise<Part>, ...words: string[]) =>
  withWords(code, 'terms', 'sitting', ...words);
