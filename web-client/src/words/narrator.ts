/** Events, reasons and actions as sentences. The head of locales/en/game.ftl has the scheme. */
import type { Action, Bar, Event, ManId, Marker, Scenario, Side, Test } from '../generated';
import { keyOf, type Arguments, type Catalogue } from './catalogue';

/** An order is done so unless it says otherwise. */
const USUAL = ['ordinary', 'proper'];

export class Narrator {
  constructor(
    readonly words: Catalogue,
    readonly scenario: Scenario,
  ) {}

  unit(id: number): string {
    return this.words.text(this.scenario.muster[id]?.name);
  }

  /** Among the enemy's units it needs its army's name too, if one of them has the same. */
  unitOfSide(id: number): string {
    const [unit, { muster }] = [this.unit(id), this.scenario];
    const side = muster[id]?.side;
    const isShared = muster.some((it) => it.side !== side && this.words.text(it.name) === unit);
    return side && isShared
      ? this.words.say('unit-of-side', { unit, side: this.army(side) })
      : unit;
  }

  man({ unit, man }: ManId): string {
    const { name, role } = { ...this.scenario.muster[unit]?.retinue?.men[man] };
    if (name) return this.words.text(name);
    return role ? this.words.name('man', role) : this.words.say('man-number', { number: man + 1 });
  }

  army(side: Side): string {
    return this.words.text(this.scenario.armies[side].name);
  }

  event(event: Event): string {
    return this.words.say(keyOf('event', event.event), this.#arguments(event));
  }

  reason({ reason }: Bar): string {
    return this.words.say(keyOf('reason', reason.why), this.#arguments(reason));
  }

  roll(test: Test): string {
    return this.words.say(this.#keyFor('roll', test) ?? keyOf('rule', test.rule));
  }

  verdict(test: Test, succeeded: boolean): string {
    const key = this.#keyFor('verdict', test) ?? 'verdict-other';
    return this.words.say(key, { succeeded: String(succeeded) });
  }

  /** What tells an action from others of its kind: its gait, its formation and the like. */
  variant(action: Action): string {
    if (this.#verbFor(action)) return '';
    const words = Object.entries(action).flatMap(([field, word]) => {
      if (field === 'do' || typeof word !== 'string' || USUAL.includes(word)) return [];
      return this.words.name(field === 'ammunition' ? 'weapon' : field, word);
    });
    return words.join(', ');
  }

  /** What an action is called, whatever its variant. */
  deed(action: Action): string {
    return this.words.say(this.#verbFor(action) ?? keyOf('action', action.do));
  }

  /** An action without its aim. */
  choice(action: Action): string {
    return [this.deed(action), this.variant(action)].filter(Boolean).join(', ');
  }

  step(action: Action, withVariant = true): string {
    const deed = withVariant ? this.choice(action) : this.deed(action);
    if ('target' in action) return `${deed}: ${this.unit(action.target)}`;
    return 'facing' in action ? `${deed}, ${Math.round(action.facing)}°` : deed;
  }

  /** Some changes of formation have a verb of their own, such as "Dismantle". */
  #verbFor(action: Action): string | undefined {
    if (action.do !== 'form') return;
    const key = keyOf('action-form', action.formation);
    return this.words.has(key) ? key : undefined;
  }

  #keyFor(type: string, { purpose, rule }: Test): string | undefined {
    const keys = [purpose ?? rule, rule].map((word) => keyOf(type, word));
    return keys.find((key) => this.words.has(key));
  }

  #arguments(fields: object): Arguments {
    const all: Arguments = {};
    const { unit = -1, target = -1 } = fields as { unit?: number; target?: number };
    for (const [field, value] of Object.entries(fields) as [string, unknown][]) {
      if (field === 'outcome') Object.assign(all, this.#arguments(value as object));
      else if (field === 'man') all.man = this.man({ unit, man: Number(value) });
      else if (field === 'foe') all.foe = this.man({ unit: target, man: Number(value) });
      else all[field] = this.#argument(field, value);
      if (field === 'halves') all.figures = Number(value) / 2;
      const key = typeof value === 'string' && field !== 'event' && keyOf(field, value);
      if (key && this.words.has(key)) all[`${field}_text`] = this.words.say(key);
    }
    return all;
  }

  #argument(field: string, value: unknown): string | number {
    const { words, scenario } = this;
    if (value === null) return 'none';
    switch (field) {
      case 'unit':
      case 'target':
      case 'other':
        return this.unitOfSide(Number(value));
      case 'side':
      case 'winner':
        return this.army(value as Side);
      case 'objective':
        return words.text(scenario.objectives[Number(value)]?.name);
      case 'feature':
        return this.#feature(Number(value));
      case 'marker':
        return typeof value === 'number' ? value : (value as Marker).number;
      case 'bar':
        return this.reason(value as Bar);
      case 'causes':
        return (value as string[]).map((cause) => words.name('shock', cause)).join(', ');
    }
    if (typeof value === 'number') return Math.round(value * 10) / 10;
    return Array.isArray(value) ? value.join(', ') : String(value);
  }

  #feature(index: number): string {
    const feature = this.scenario.terrain[index];
    const name = feature?.name ?? feature?.effects.name;
    if (!feature || name) return this.words.text(name ?? undefined);
    return this.words.name('look', feature.effects.look);
  }
}
