/** A cycle's entries as the log shows them: by stage, with each roll under the deed that it decided. */
import type { Entry, Event, Roll, Rule, Scenario, Side, Stage, Test } from '../generated';
import { succeeded } from '../dice/throws';

/** Several rolls of one test. */
export interface Handful {
  test: Test;
  rolls: Roll[];
}

export interface Line {
  entry: Entry;
  handfuls: Handful[];
  /** The rolls, duels and falls that it sums up. */
  details: Entry[];
}

export interface Chapter {
  stage: Stage;
  lines: Line[];
}

/** The events that a rule's rolls are told under. Any other roll has a line of its own. */
const DEEDS: Partial<Record<Rule, Event['event'][]>> = {
  'fire.hit': ['fired'],
  'fire.loss': ['fired'],
  'guns.effect': ['fired'],
  'guns.location': ['fired'],
  'guns.equipment': ['fired'],
  'guns.canister': ['fired'],
  'charge.extra': ['charged', 'counter-charged'],
  'charge.entry': ['charged', 'counter-charged'],
  'melee.combat': ['fought'],
  'morale.test': ['wavered', 'shaken'],
  'nerve.test': ['daunted', 'impetuous'],
  'general.risk': ['general-risked'],
};

/** These are seen on the table, or follow from the line before. */
const UNTOLD: Event['event'][] = ['moved', 'marker-moved', 'under-fire'];

const SUMMARIES: Event['event'][] = ['clashed', 'volley'];
const DETAILS: Event['event'][] = ['rolled', 'duelled', 'fell'];

const GRAVE: Event['event'][] = ['destroyed', 'fled', 'objective-taken', 'ended'];

/** Whether it changes the course of a battle. */
export const isGrave = ({ event }: Event) => GRAVE.includes(event);

export function unitsOf(event: Event): number[] {
  const fields = event.event === 'rolled' ? event.roll.test : event;
  const { unit, target, other } = fields as Partial<Record<'unit' | 'target' | 'other', unknown>>;
  return [unit, target, other].filter((id) => typeof id === 'number');
}

export const isAlike = (one: Test, other: Test) => JSON.stringify(one) === JSON.stringify(other);

export const isLot = ({ rule }: Test) => rule === 'cycle.lot';

function decides(test: Test, event: Event): boolean {
  if (!DEEDS[test.rule]?.includes(event.event)) return false;
  const [doer, other] = unitsOf(event);
  if (test.purpose && (test.purpose === 'stay-put') !== (event.event === 'impetuous')) return false;
  if (event.event === 'fought') return test.unit === doer || test.unit === other;
  return test.unit === doer && (other === undefined || (test.target ?? other) === other);
}

function linesOf(entries: Entry[]): Line[] {
  const lines: Line[] = [];
  for (const entry of entries) {
    const last = lines.at(-1);
    const isSummed = last && SUMMARIES.includes(last.entry.event.event);
    if (isSummed && DETAILS.includes(entry.event.event)) last.details.push(entry);
    else lines.push({ entry, handfuls: [], details: [] });
  }
  lines.forEach((own, index) => {
    if (own.entry.event.event !== 'rolled') return;
    const { roll } = own.entry.event;
    const same = (test: Test) => isAlike(test, roll.test);
    const fits = ({ entry }: Line) => decides(roll.test, entry.event);
    const earlier = lines.slice(0, index);
    const line =
      earlier.findLast(fits) ??
      lines.find(fits) ??
      earlier.find(({ handfuls }) => handfuls.some(({ test }) => same(test))) ??
      earlier.find(
        ({ handfuls }) => isLot(roll.test) && handfuls.some(({ test }) => isLot(test)),
      ) ??
      own;
    const handful = line.handfuls.find(({ test }) => same(test));
    if (handful) handful.rolls.push(roll);
    else line.handfuls.push({ test: roll.test, rolls: [roll] });
  });
  return lines.filter(({ entry, handfuls }) => entry.event.event !== 'rolled' || handfuls.length);
}

const isSteady = ({ entry: { event } }: Line) =>
  event.event === 'rolled' && event.roll.test.rule === 'nerve.test' && succeeded(event.roll);

/** Half an army may test its nerve in a cycle, so the tests that change nothing share one line. */
function foldSteady(lines: Line[]): Line[] {
  const details = lines.filter(isSteady).map(({ entry }) => entry);
  const [entry, another] = details;
  if (!entry || !another) return lines;
  return [...lines.filter((line) => !isSteady(line)), { entry, handfuls: [], details }];
}

export function chronicle(entries: Entry[]): Chapter[] {
  const isPlain = ({ stage, event }: Entry) =>
    UNTOLD.includes(event.event) ||
    (stage === 'deployment' && ['sighted', 'marker-appeared'].includes(event.event));
  const told = entries.filter((entry) => !isPlain(entry));
  return [...new Set(told.map(({ stage }) => stage))].map((stage) => ({
    stage,
    lines: foldSteady(linesOf(told.filter((entry) => entry.stage === stage))),
  }));
}

/** In figures, as far as the viewer saw. */
export function lossesOf(entries: Entry[], { muster }: Scenario, side: Side): number {
  const lost = ({ event }: Entry) =>
    event.event === 'lost' && muster[event.unit]?.side === side ? event.halves : 0;
  return entries.reduce((sum, entry) => sum + lost(entry), 0) / 2;
}
