import { SIDES } from '../armies';
import type { Told } from '../battle/timeline';
import type { Narrator } from '../words/narrator';
import { isGrave, lossesOf } from './chronicle';
import { rulingsInWords } from './rulings';

/** A cycle in a few sentences: each side's losses, and what changed the course of the battle. */
export function bulletin({ closing, cycle, entries }: Told, narrator: Narrator): string {
  const { words, scenario } = narrator;
  const grave = entries.flatMap(({ event }) => (isGrave(event) ? narrator.event(event) : []));
  if (closing === 'conclusion') return grave.join(' ');
  if (closing !== 'resolution' && closing !== 'deal') {
    return rulingsInWords({ entries }, narrator).join(' ');
  }
  if (cycle === 0) return words.say('log-deployed');
  const losses = SIDES.flatMap((side) => {
    const figures = lossesOf(entries, scenario, side);
    return figures ? words.say('log-result-losses', { side: narrator.army(side), figures }) : [];
  });
  return [
    words.say('log-result', { cycle }),
    ...(losses.length > 0 ? losses : [words.say('log-result-bloodless')]),
    ...grave,
  ].join(' ');
}
