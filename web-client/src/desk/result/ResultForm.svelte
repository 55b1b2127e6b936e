<!-- A result, in the order of the battle's sheet. What is typed outlasts the dialog and the page. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { SIDES } from '../../armies';
  import type { BattleSheet, CampaignRuling, RuledResult, Side } from '../../generated';
  import { recall, remember } from '../../net/storage';
  import { t } from '../../words/language.svelte';
  import Previewed from '../acts/Previewed.svelte';
  import type { Verdict } from '../matters';
  import type { Office } from '../office.svelte';
  import { armyName } from '../sheet/muster';
  import { columnsOf, lineOf, returnsOf, type Line } from './lines';
  import Returns from './Returns.svelte';
  import Winner from './Winner.svelte';

  type Props = { office: Office; act: Verdict['act']; sheet: BattleSheet };
  const props: Props = $props();
  const { office, act, sheet } = untrack(() => ({ ...props }));
  const { scenario } = sheet;
  const { number: battle, report } = sheet.battle;

  interface Draft {
    /** The result that it would take the place of. */
    former: string;
    winner?: Side | 'draw';
    isTyped: boolean;
    lines: Line[];
  }

  const key = `result/${office.season.id}/${battle}/${act}`;
  const fresh: Draft = {
    former: JSON.stringify(report),
    winner: report ? (report.winner ?? 'draw') : undefined,
    isTyped: act !== 'adjudicate',
    lines: scenario.muster.map((listed, unit) =>
      lineOf(
        listed,
        report?.units.find((it) => it.unit === unit),
      ),
    ),
  };
  const [untouched, kept] = [JSON.stringify(fresh), recall<Draft>(key)];
  let draft = $state(kept?.former === fresh.former ? kept : fresh);
  $effect(() => remember(key, JSON.stringify(draft) === untouched ? undefined : draft));

  const armies = $derived({
    blue: armyName(office.season.names, sheet, 'blue'),
    red: armyName(office.season.names, sheet, 'red'),
  });
  const ruling = $derived.by((): CampaignRuling | undefined => {
    if (!draft.winner) return undefined;
    const winner = draft.winner === 'draw' ? null : draft.winner;
    const units = returnsOf(scenario.muster, draft.lines, report?.units ?? []);
    const result: RuledResult = draft.isTyped
      ? { from: 'table', winner, units }
      : { from: 'adjudication', winner };
    return { do: act === 'overturn' ? 'overturn' : 'settle', battle, result };
  });
</script>

<Previewed
  {office}
  {ruling}
  verb={t(act === 'overturn' ? 'desk-act-overturn' : 'desk-apply')}
  outcome={t(`desk-done-${act}`, { battle: office.battleName(battle) })}
  ondone={() => remember(key, undefined)}
>
  <p>{t(`desk-act-${act}-lead`)}</p>
  <Winner bind:winner={draft.winner} {armies} />
  {#if act === 'overturn'}
    <label>
      <input
        type="checkbox"
        bind:checked={() => !draft.isTyped, (checked) => (draft.isTyped = !checked)}
      />
      {t('desk-adjudicated-losses')}
    </label>
  {/if}
  {#if draft.isTyped}
    {#each SIDES as side (side)}
      <Returns
        {scenario}
        {side}
        army={armies[side]}
        columns={columnsOf(scenario.rulebook)}
        bind:lines={draft.lines}
      />
    {/each}
  {/if}
</Previewed>
