/** The sums of a finished battle, from the umpire's view of each cycle. */
import { enemyOf } from '../armies';
import type { Event, Report, Scenario, Score, Side, Sides } from '../generated';

export type Told = Pick<Report, 'cycle' | 'closing' | 'entries' | 'view'>;

/** The figures that are neither lost nor fleeing. */
export const standing = ({ strength, out_of_action }: Score) => strength - out_of_action;

/** The score as each cycle left it, from deployment on. */
export function scoresByCycle(told: Told[]): Sides<Score>[] {
  const scores: Sides<Score>[] = [];
  for (const { cycle, closing, view } of told) {
    if (closing === 'deal' || closing === 'resolution') scores[cycle] = view.score;
  }
  return scores;
}

const SOURCES = ['objectives', 'enemy_lost', 'saved'] as const;

/** The kind of points in which a side leads by the most. */
export function leadOf(score: Sides<Score>, side: Side) {
  const lead = (source: keyof Score) => score[side][source] - score[enemyOf(side)][source];
  return SOURCES.reduce((best, source) => (lead(source) > lead(best) ? source : best));
}

export interface Loss {
  unit: number;
  began: number;
  lost: number;
  /** Unless it is still in the fight. */
  end?:
    Extract<Event, { event: 'destroyed' }>['fate'] | 'fleeing' | 'saved' | 'waiting' | 'removed';
}

const eventsOf = (told: Told[]) => told.flatMap(({ entries }) => entries.map(({ event }) => event));

/** Each of a side's troops, the worst hit first. As in the score, a unit that is lost is all lost. */
export function lossesOf({ muster }: Scenario, told: Told[], side: Side): Loss[] {
  const downfalls = eventsOf(told).filter((event) => event.event === 'destroyed');
  const losses = (told.at(-1)?.view.own ?? []).flatMap(
    ({ id, place, figures, fleeing }): Loss[] => {
      const listed = muster[id];
      if (listed?.side !== side || listed.kind === 'general' || listed.kind === 'dummy') return [];
      const ends = {
        table: fleeing ? 'fleeing' : undefined,
        lost: downfalls.find(({ unit }) => unit === id)?.fate ?? 'no-figures-left',
        saved: 'saved',
        waiting: 'waiting',
        removed: 'removed',
      } as const;
      const lost = listed.figures - (place === 'lost' ? 0 : figures);
      return [{ unit: id, began: listed.figures, lost, end: ends[place] }];
    },
  );
  return losses.sort((a, b) => b.lost - a.lost || Number(!!b.end) - Number(!!a.end));
}

/** A side's generals who were put out of the battle, and those of its fallen men who have names. */
export function notablesOf({ muster }: Scenario, told: Told[], side: Side) {
  const all = eventsOf(told).flatMap((event) => {
    if (event.event !== 'fell' && event.event !== 'general-risked') return [];
    const unit = muster[event.unit];
    const name = event.event === 'fell' ? unit?.retinue?.men[event.man]?.name : unit?.name;
    const isOut = event.fate !== 'unhurt' && event.fate !== 'unhorsed';
    return name && isOut && unit?.side === side ? { name, fate: event.fate } : [];
  });
  // A general's successor has no name of his own.
  return all.filter((it) => it === all.find(({ name }) => name === it.name));
}
