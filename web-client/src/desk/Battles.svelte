<!-- The open battles, and those whose results can be overturned. -->
<script lang="ts">
  import { ownBattleLink } from '../club/links';
  import type { BattleView, CampaignBattle, CampaignDesk } from '../generated';
  import { t } from '../words/language.svelte';
  import Acts from './Acts.svelte';
  import Few from './Few.svelte';
  import type { Matter } from './matters';
  import type { Office } from './office.svelte';
  import Panel from './Panel.svelte';
  import Running from './Running.svelte';
  import { sheetLink } from './sheet/link';

  const { office, desk }: { office: Office; desk: CampaignDesk } = $props();
  const { id, view, page, names } = $derived(office.season);
  const FIRST = 6;
  let sought = $state('');

  const sidesOf = ({ sides }: BattleView) =>
    t('desk-against', { blue: names.factions(sides.blue), red: names.factions(sides.red) });
  const factsOf = ({ sides, winner, turn, source }: BattleView) =>
    [
      names.turn(turn),
      winner ? t('sheet-victory', { army: names.factions(sides[winner]) }) : t('sheet-draw'),
      t(`desk-source-${source?.from}`),
    ].join(' · ');

  const decided = $derived(view.battles.filter(({ source }) => source).reverse());
  /** There may be thousands, so they are not all put into words until one is sought. */
  const index = $derived(
    decided.map((it) => `${office.battleName(it.number)} ${sidesOf(it)}`.toLowerCase()),
  );
  const found = $derived.by(() => {
    const words = sought.trim().toLowerCase();
    return words ? decided.filter((_, at) => index[at]?.includes(words)) : decided;
  });

  /** Those that suit where it is fought come first. */
  function actsOn({ number: battle, venue }: CampaignBattle): Matter[] {
    const acts = {
      online: ['extend', 'adjudicate', 'table', 'type-in', 'bots', 'call-off'],
      table: ['type-in', 'extend', 'online', 'adjudicate', 'bots', 'call-off'],
      bots: ['adjudicate', 'call-off'],
    } as const;
    return acts[venue].map((act) => ({ act, battle }));
  }
</script>

{#snippet forbidden({ ruler }: CampaignBattle)}
  <small class="faint">
    {ruler ? t('desk-own-battle', { ruler }) : t('desk-own-battle-alone')}
  </small>
{/snippet}

<Panel title={t('desk-running')} count={desk.running}>
  {#if desk.running === 0}<p class="faint">{t('desk-none-running')}</p>{/if}
  <Few items={desk.battles} first={FIRST} key={(it) => it.battle.number}>
    {#snippet row(running)}
      {const { battle } = $derived(running)}
      <div role="group" aria-label={office.battleName(battle.number)}>
        <Running {running} />
        <div class="row acts">
          {#if battle.battle && battle.seat !== null}
            <a class="button" href={ownBattleLink(battle.battle)}>{t('desk-open')}</a>
          {/if}
          {#if battle.sheet}
            <a class="button" href={sheetLink(id, battle.number)}>{t('sheet')}</a>
          {/if}
          {#if battle.may_rule}
            <Acts matters={actsOn(battle)} onact={office.open} />
          {:else}
            {@render forbidden(battle)}
          {/if}
        </div>
      </div>
    {/snippet}
  </Few>
  {#if desk.running > desk.battles.length}
    <p class="faint">{t('desk-unshown', { count: desk.running - desk.battles.length })}</p>
  {/if}
</Panel>

{#if decided.length > 0}
  <Panel title={t('desk-decided')} count={decided.length}>
    {#if decided.length > FIRST}
      <input
        type="text"
        aria-label={t('desk-find')}
        placeholder={t('desk-find')}
        bind:value={sought}
      />
      {#if found.length === 0}<p class="faint" role="status">{t('desk-none-found')}</p>{/if}
    {/if}
    <Few items={found} first={FIRST} key={(it) => it.number}>
      {#snippet row(fought)}
        {const { number } = $derived(fought)}
        {const name = $derived(office.battleName(number))}
        {const battle = $derived(page.battles[number])}
        <div class="row" role="group" aria-label={name}>
          <p><b>{name}</b> {sidesOf(fought)}<br /><small class="faint">{factsOf(fought)}</small></p>
          {#if battle?.may_rule}
            <Acts matters={[{ act: 'overturn', battle: number }]} onact={office.open} />
          {:else if battle}
            {@render forbidden(battle)}
          {/if}
        </div>
      {/snippet}
    </Few>
  </Panel>
{/if}

<style>
  .acts {
    gap: 0.35rem;
    margin-top: 0.4rem;
    font-size: 0.9rem;
  }
  .row > p {
    flex: 1 1 14rem;
  }
  b {
    margin-right: 0.4rem;
  }
  small {
    font-size: 0.92rem;
  }
</style>
