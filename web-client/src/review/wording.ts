/** Orders, times and the answers to "Why?" as sentences. */
import type { Action, Clue, Entry, Order, View } from '../generated';
import { standingOf } from '../orders/steps';
import { named, t, words } from '../words/language.svelte';
import type { Narrator } from '../words/narrator';

/** With its zone, so that two people far apart read the same instant. A simulation has no clock. */
export function clock(millis: number | null): string | undefined {
  const date = new Date(millis ?? 0);
  if (!date.getTime()) return;
  return date.toLocaleString(words().language, { dateStyle: 'medium', timeStyle: 'long' });
}

function deed(narrator: Narrator, action: Action): string {
  const parts = [narrator.step(action)];
  if ('to' in action) {
    const [x = '', y = ''] = action.to.map((it) => words().number(it));
    parts.push(t('received-to', { x, y }));
  }
  if ('cycle' in action) parts.push(`(${t('cycle', { cycle: action.cycle })})`);
  if ('shares' in action) parts.push(action.shares.join(' : '));
  return parts.join(' ');
}

/** Standing orders are left out if they are those that the unit had `before`. */
export function orderInWords(
  narrator: Narrator,
  { unit, actions, standing }: Order,
  before?: View,
) {
  const parts = actions?.map((action) => deed(narrator, action)) ?? [];
  if (actions?.length === 0) parts.push(t('received-halt'));
  const own = before?.own.find(({ id }) => id === unit);
  const was = own && standingOf(own);
  if (standing && (parts.length === 0 || JSON.stringify(standing) !== JSON.stringify(was))) {
    const response = named('response', standing.when_charged).toLowerCase();
    const [hold, show] = [String(standing.hold_fire), String(standing.show)];
    parts.push(t('received-standing', { response, hold, show }));
  }
  return parts.join('; ');
}

function entryInWords(narrator: Narrator, { event }: Entry): string {
  if (event.event !== 'rolled') return narrator.event(event);
  const { test } = event.roll;
  return t('log-roll', { unit: narrator.unitOfSide(test.unit), roll: narrator.roll(test) });
}

export function clueInWords(narrator: Narrator, { fact }: Clue, entries: Entry[]): string {
  if (fact.fact === 'told') {
    const entry = entries[fact.entry];
    if (!entry) return '';
    const isPressed =
      entry.event.event === 'fled' &&
      entry.stage === 'morale' &&
      narrator.scenario.rulebook === 'napoleonic';
    return `${entryInWords(narrator, entry)} ${isPressed ? t('why-pressed') : ''}`.trim();
  }
  const said = Object.entries(fact).map(([field, value]): [string, string | number] => {
    if (typeof value === 'object') return [field, narrator.reason(value)];
    if (typeof value !== 'number') return [field, String(value)];
    const isUnit = field === 'target' || field === 'other';
    return [field, isUnit ? narrator.unitOfSide(value) : Math.round(value * 10) / 10];
  });
  // A reason that is a measurement itself has a line of its own, or the range would be said twice.
  const why = 'bar' in fact ? fact.bar.reason.why : '';
  const key = [`fact-${fact.fact}-${why}`].find((it) => words().has(it)) ?? `fact-${fact.fact}`;
  const reach = 'bar' in fact && 'reach' in fact.bar.reason ? fact.bar.reason : {};
  return t(key, { ...Object.fromEntries(said), ...reach });
}

/** A unit's name, with a number if others of its side have the same. */
export function labelOf(narrator: Narrator, unit: number): string {
  const { muster } = narrator.scenario;
  const isAlike = (other: number) =>
    muster[other]?.side === muster[unit]?.side && narrator.unit(other) === narrator.unit(unit);
  const alike = [...muster.keys()].filter(isAlike);
  return narrator.unit(unit) + (alike.length > 1 ? ` ${alike.indexOf(unit) + 1}` : '');
}
