/** Searches what one side received for the other's secrets, whatever shape they might come in. */
import type { Report } from '../../src/generated';
import type { Player } from './player';

type Fields = Record<string, unknown>;

/** It is public, and a generated one may have any point in it. */
const isScenario = (it: unknown) => typeof it === 'object' && it !== null && 'muster' in it;

/** Every object in a message. */
function objectsIn(value: unknown): Fields[] {
  if (typeof value !== 'object' || value === null || isScenario(value)) return [];
  const inner = Object.values(value).flatMap(objectsIn);
  return Array.isArray(value) ? inner : [value as Fields, ...inner];
}

const NAMING = ['id', 'unit', 'target', 'targets', 'other', 'attached', 'fighting'];
const PRIVATE = ['actions', 'standing', 'choices', 'later', 'bar', 'dummy'];

function reportsOf(messages: unknown[]): Report[] {
  return objectsIn(messages).filter((it) => 'open_share' in it) as Report[];
}

export interface Leaks {
  orders: string[];
  markers: string[];
}

/** `unplayed` are points that the owner ordered a unit to, and that it never reached. */
export function leaks(received: unknown[], owner: Player, unplayed: unknown[]): Leaks {
  const { side, scenario } = owner.welcome;
  const truth = reportsOf(owner.heard);
  const his = (id: unknown) => typeof id === 'number' && scenario.muster[id]?.side === side;
  const everShown = new Set<unknown>();
  let hidden = new Set<unknown>();
  const found: Leaks = { orders: [], markers: [] };

  for (const message of received) {
    for (const { opening } of reportsOf([message])) {
      const { view, entries } = truth.find((it) => it.opening.number === opening.number) ?? {};
      for (const { id, shown } of view?.own ?? []) if (shown) everShown.add(id);
      for (const { event } of entries ?? [])
        if (event.event === 'sighted') everShown.add(event.unit);
      hidden = new Set(view?.own.filter(({ shown }) => !shown).map(({ id }) => id));
    }
    const text = JSON.stringify(message ?? null, (_, it: unknown) => (isScenario(it) ? null : it));
    found.orders.push(
      ...unplayed.map((it) => JSON.stringify(it)).filter((it) => text.includes(it)),
    );
    for (const object of objectsIn(message)) {
      const named = NAMING.flatMap((field) => object[field]).filter(his);
      const isOrder = his(object.unit ?? object.id) && PRIVATE.some((field) => field in object);
      const isMarker = object.side === side && 'number' in object;
      const standing = Array.isArray(object.units) ? (object.units as Fields[]) : [];
      const unmasks =
        named.some((id) => !everShown.has(id)) ||
        standing.some(({ id }) => hidden.has(id)) ||
        (isMarker && Object.keys(object).sort().join() !== 'at,number,side');
      if (isOrder) found.orders.push(JSON.stringify(object));
      if (unmasks) found.markers.push(JSON.stringify(object));
    }
  }
  return found;
}
