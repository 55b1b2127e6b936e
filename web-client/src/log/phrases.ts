/** A text cut before and after each of these names. One name may be part of another. */
export function phrasesOf(text: string, names: string[]): string[] {
  const [longest, ...others] = names.filter(Boolean).sort((a, b) => b.length - a.length);
  if (!longest) return text ? [text] : [];
  return text
    .split(longest)
    .flatMap((rest, index) => [...(index ? [longest] : []), ...phrasesOf(rest, others)]);
}
