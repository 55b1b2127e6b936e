/** What a side rolled against what it could expect, and how unusual that is. See docs/dice.md. */
import type { Roll, Rule, Scenario, Side } from '../generated';
import { chanceThat, meanOf, spreadOf, sumOf, times, type Spread } from './odds';
import { FACES, succeeded, thrownAs } from './throws';

export const MEASURES = ['tests', 'melee'] as const;
type Measure = (typeof MEASURES)[number];

export interface Tally {
  rolls: number;
  rolled: number;
  expected: number;
  /** The chance that fair dice stray from what is expected this far or farther, this way. */
  chance: number;
}

export interface Luck extends Record<Measure, Tally> {
  dice: number;
  meanFace: number;
}

/** Thrown against the enemy's, with no number to reach. */
const OPPOSED: Rule[] = ['melee.combat', 'melee.duel'];
/** It decides what becomes of a man who has already fallen, and to succeed is to die. */
const FATE: Rule = 'melee.fate';

const isTest = ({ test }: Roll) =>
  test.rule !== FATE && (typeof test.needs === 'number' || !!test.takes);

const success = (roll: Roll) =>
  Number(succeeded(roll) || !!roll.test.takes?.[(roll.faces[0] ?? 0) - 1]);

const pips = ({ faces }: Roll) => faces.reduce((sum, face) => sum + face, 0);

/** Every way in which a roll could have fallen. */
function waysOf(roll: Roll): Roll[] {
  const pairs = FACES.flatMap((first) => FACES.map((second) => [first, second]));
  const throws = roll.faces.length > 1 ? pairs : FACES.map((face) => [face]);
  return throws.map((faces) => thrownAs(roll, faces));
}

function tally(rolls: Roll[], score: (roll: Roll) => number): Tally {
  const kinds = new Map<string, { count: number; spread: Spread }>();
  for (const roll of rolls) {
    const scores = waysOf(roll).map(score);
    const kind = kinds.get(scores.join()) ?? { count: 0, spread: spreadOf(scores) };
    kinds.set(scores.join(), { ...kind, count: kind.count + 1 });
  }
  const all = [...kinds.values()];
  const spread = sumOf(all.map(({ count, spread }) => times(count, spread)));
  const expected = all.reduce((sum, { count, spread }) => sum + count * meanOf(spread), 0);
  const rolled = rolls.reduce((sum, roll) => sum + score(roll), 0);
  const chance = chanceThat(spread, (it) => (rolled > expected ? it >= rolled : it <= rolled));
  return { rolls: rolls.length, rolled, expected, chance };
}

export function luckOf(rolls: Roll[], { muster }: Pick<Scenario, 'muster'>, side: Side): Luck {
  const own = rolls.filter(({ test }) => muster[test.unit]?.side === side);
  const dice = own.reduce((sum, { faces }) => sum + faces.length, 0);
  const opposed = own.filter(({ test }) => OPPOSED.includes(test.rule));
  return {
    dice,
    meanFace: own.reduce((sum, roll) => sum + pips(roll), 0) / (dice || 1),
    tests: tally(own.filter(isTest), success),
    melee: tally(opposed, pips),
  };
}

/** Each with the chance under which it begins, rarest first. */
const DEGREES = [
  ['extreme', 1 / 1000],
  ['very', 1 / 40],
  ['somewhat', 1 / 6],
] as const;

export type Fortune = 'ordinary' | `${(typeof DEGREES)[number][0]}-${'lucky' | 'unlucky'}`;

export function fortuneOf({ rolled, expected, chance }: Tally): Fortune {
  // One six in one throw is exactly the last bound, and no wonder.
  const [degree] = DEGREES.find(([, under]) => chance < under - 1e-9) ?? [];
  return degree ? `${degree}-${rolled > expected ? 'lucky' : 'unlucky'}` : 'ordinary';
}
