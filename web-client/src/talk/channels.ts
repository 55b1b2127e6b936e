import type { Sitter } from '../battle/sitter.svelte';
import type { Channel, Side } from '../generated';
import { local, t } from '../words/language.svelte';

const SIDES: Record<Channel, Side | undefined> = {
  table: undefined,
  blue: 'blue',
  red: 'red',
  'blue-umpire': 'blue',
  'red-umpire': 'red',
};

/** What a channel is to this seat: its name, and who hears it. */
export function wordsOf(channel: Channel, { seat, battle }: Sitter) {
  const side = SIDES[channel];
  const kind = !side ? 'table' : side === channel ? 'side' : seat.side ? 'umpire' : 'army';
  const army = local(side && battle?.scenario.armies[side].name);
  return { name: t(`channel-${kind}`, { army }), heard: t(`channel-${kind}-heard`, { army }) };
}
