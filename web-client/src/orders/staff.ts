/** All that giving orders needs of the world: somebody to ask, and somewhere to keep them. */
import type { Session } from '../battle/session.svelte';
import type { Advice, Options, Order, Query } from '../generated';

/** Has the rules work something out from the view. Nothing comes back if that fails. */
export type Ask = (query: Query) => Promise<Advice | undefined>;

export type QueryOf<Kind> = Extract<Query, { ask: Kind }>;
type AdviceOf<Kind> = Extract<Advice, { ask: Kind }>;

export async function consult<Q extends Query>(ask: Ask, query: Q) {
  const advice = await ask(query);
  return advice?.ask === query.ask ? (advice as AdviceOf<Q['ask']>) : undefined;
}

export interface Staff {
  readonly ask: Ask;
  readonly options: Options[];
  readonly orders: Order[];
  /** In a team: the others' orders as they stand, and whether a unit is the player's own. */
  readonly allied?: Order[];
  commands?(unit: number): boolean;
  /** Whether the orders can still be changed. */
  readonly isOpen: boolean;
  keep(orders: Order[]): void;
  /** Has the orders carried out. */
  commit(): Promise<void>;
  /** Only where the orders are real. */
  readonly session?: Session;
}

/** For a table that is only looked at. */
export const NOBODY: Staff = {
  ask: () => Promise.resolve(undefined),
  options: [],
  orders: [],
  isOpen: false,
  keep: () => undefined,
  commit: () => Promise.resolve(),
};
