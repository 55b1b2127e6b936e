/** The lines of a battle's sheet. The form for its result has the same, in the same order. */
import type { Names } from '../../campaign/names';
import type { BattleSheet, Muster, Scenario, Side } from '../../generated';
import { kitInWords } from '../../words/kit';
import { local, named, t, words } from '../../words/language.svelte';

/** `unit` is a place in the battle's muster. A dummy loses nothing, and so has no line. */
export const linesOf = ({ muster }: Scenario, side: Side) =>
  muster
    .map((listed, unit) => ({ listed, unit }))
    .filter(({ listed }) => listed.side === side && listed.kind !== 'dummy');

/** Those of a medieval unit whose own fate the campaign keeps. */
export const notablesOf = ({ retinue }: Muster) =>
  (retinue?.men ?? []).flatMap(({ name, role }, man) => {
    if (name) return { man, name: local(name) };
    return role ? { man, name: named('man', role) } : [];
  });

export function factsOf(listed: Muster): string[] {
  const { kind, commission, calibre, courage, retinue, start } = listed;
  const arrival = start.how === 'arrives' ? [t('sheet-arrives', { cycle: start.cycle })] : [];
  if (commission) {
    return [named('rank', commission.rank), named('rating', commission.rating), ...arrival];
  }
  return [
    named('kind', kind),
    ...(calibre ? [t('unit-calibre', { calibre })] : []),
    t(retinue ? 'unit-spirit' : 'unit-class', { class: listed.class, courage }),
    ...(retinue ? [kitInWords(words(), retinue.kit, retinue.pavise)] : []),
    ...(retinue?.commander ? [t('unit-commander')] : []),
    ...arrival,
  ];
}

/** In a league an entrant takes one of the scenario's armies, which has a name of its own. */
export function armyName(names: Names, { battle, scenario }: BattleSheet, side: Side) {
  const factions = names.factions(battle.sides[side]);
  return 'fixture' in battle.site ? `${factions} (${local(scenario.armies[side].name)})` : factions;
}
