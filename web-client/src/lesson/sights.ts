/** What the learner has seen so far. It is read from the reports, so a reload loses nothing. */
import { rollsOf } from '../dice/throws';
import type { Event, Report, Scenario } from '../generated';

export const TOPICS = ['move', 'fire', 'square', 'dummy'] as const;
export type Topic = (typeof TOPICS)[number];
export type Told = Pick<Report, 'cycle' | 'entries' | 'played' | 'view'>;

/** How a topic turned out, as the arguments of its message. */
type Turn = { how: string; figures?: number };
export type Sight = Turn & { topic: Topic; cycle: number };

function turnsOf({ muster }: Scenario, report: Told): Record<Topic, Turn | undefined> {
  const isOwn = (unit: number) => muster[unit]?.side === report.view.viewer;
  const tells = (wanted: (event: Event) => boolean) =>
    report.entries.some(({ event }) => wanted(event));
  const ordered = (deed: string) =>
    report.played?.orders.some(({ actions }) => actions?.some((action) => action.do === deed));

  function move() {
    if (!ordered('move')) return;
    return { how: tells((it) => it.event === 'sighted' && !isOwn(it.unit)) ? 'sighted' : 'plain' };
  }

  function fire() {
    if (!tells((it) => it.event === 'fired' && isOwn(it.unit))) return;
    const halves = report.entries.map(({ stage, event }) =>
      stage === 'fire' && event.event === 'lost' && !isOwn(event.unit) ? event.halves : 0,
    );
    const figures = halves.reduce((sum, it) => sum + it, 0) / 2;
    return { how: !ordered('fire') ? 'unbidden' : figures ? 'hit' : 'missed', figures };
  }

  function square() {
    const charge = rollsOf(report).find(
      ({ test }) => test.rule === 'charge.entry' && muster[test.unit]?.key === 'dragoons',
    )?.test;
    if (!charge) return;
    const struck = tells((it) => it.event === 'contact' && it.unit === charge.unit);
    const metSquare = charge.modifiers.some(([factor]) => factor === 'facing-square');
    if (!metSquare) return { how: struck ? 'caught' : 'spared' };
    const recoiled = tells(
      (it) => (it.event === 'repulsed' || it.event === 'fled') && it.unit === charge.unit,
    );
    return { how: !struck ? 'stopped' : recoiled ? 'repelled' : 'met' };
  }

  const dummy = tells((it) => it.event === 'dummy-exposed') ? { how: 'plain' } : undefined;
  return { move: move(), fire: fire(), square: square(), dummy };
}

/** The first sight of each topic. */
export function sightsOf(scenario: Scenario, reports: Told[]): Sight[] {
  const cycles = reports.map((report) => ({ ...turnsOf(scenario, report), cycle: report.cycle }));
  return TOPICS.flatMap((topic) => {
    const first = cycles.find((turns) => turns[topic]);
    return first?.[topic] ? { ...first[topic], topic, cycle: first.cycle } : [];
  });
}
