<!-- Each player's army, and the way to put a list in its place. -->
<script lang="ts">
  import Refusal from '../../editor/Refusal.svelte';
  import type { BookName, CampaignSeat, Enlisted, ListedUnit } from '../../generated';
  import { Errand } from '../../net/errand.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Later from '../../ui/Later.svelte';
  import { local, t, withWords } from '../../words/language.svelte';
  import type { Paper } from './paper.svelte';

  const { paper, book }: { paper: Paper; book: BookName } = $props();
  const { factions, places, units } = $derived(paper.draft.campaign);
  let importing = $state.raw<{ seat: CampaignSeat; errand: Errand }>();
  let at = $state<number>();
  let last = $state.raw<Enlisted & { seat: CampaignSeat }>();

  const same = (a: CampaignSeat, b: CampaignSeat) =>
    a.faction === b.faction && a.player === b.player;
  const armyOf = (seat: CampaignSeat) =>
    units.filter((it) => same(it.seat, seat) && it.muster.kind !== 'dummy').map((it) => it.muster);
  const nameOf = ({ faction, player }: CampaignSeat) =>
    t('founding-seat', {
      faction: local(factions[faction]?.name),
      player,
      players: factions[faction]?.players ?? 1,
    });

  function choose(seat: CampaignSeat) {
    [importing, at] = [{ seat, errand: new Errand() }, undefined];
  }

  async function enlist(seat: CampaignSeat, units: ListedUnit[]) {
    const enlisted = await paper.enlist({ seat, at, units });
    [importing, last] = [undefined, enlisted ? { ...enlisted, seat } : undefined];
  }
</script>

<div class="factions">
  {#each factions as { key, name, players }, faction (key)}
    <div class="card">
      <h3>{local(name)}</h3>
      {#each { length: players }, index (index)}
        {const seat = $derived({ faction, player: index + 1 })}
        {const army = $derived(armyOf(seat))}
        {const figures = $derived(
          army.reduce((sum, it) => sum + (it.kind === 'general' ? 0 : it.figures), 0),
        )}
        <div class="row seat" role="group" aria-label={nameOf(seat)}>
          <p class="size">
            {#if players > 1}<b>{t('founding-player', { player: seat.player })}</b> ·{/if}
            {t('founding-army', { units: army.length, figures })}
          </p>
          <button class="button" onclick={() => choose(seat)}>
            <Icon name="up" />{t('founding-import')}
          </button>
          <small class="faint">{army.map(({ name }) => local(name)).join(' · ')}</small>
          <p class="news" role="status">
            {#if last && same(last.seat, seat)}
              <Icon name="tick" />
              {t('founding-enlisted', { replaced: last.replaced })}
              {#if last.orders_left_out}{t('founding-orders-left-out')}{/if}
              {#if last.unled.length > 0}
                {const names = $derived(last.unled.map((id) => local(units[id]?.muster.name)))}
                <span class="alarm">{t('founding-unled', { units: names.join(', ') })}</span>
              {/if}
            {/if}
          </p>
        </div>
      {/each}
    </div>
  {/each}
</div>

{#if importing}
  {const { seat, errand } = $derived(importing)}
  <Dialog wide title={nameOf(seat)} onclose={() => (importing = undefined)}>
    <p>{t('founding-import-lead')}</p>
    <div class="row">
      <label for="at">{t('founding-at')}</label>
      <select id="at" bind:value={at}>
        <option value={undefined}>{t('founding-at-same')}</option>
        {#each places as { key, name }, value (key)}<option {value}>{local(name)}</option>{/each}
      </select>
    </div>
    <Later
      part={withWords(import('../../roster/Import.svelte'), 'roster')}
      props={{ book, onimport: (units) => void errand.run(() => enlist(seat, units)) }}
    />
    {#if errand.trouble}
      <div {@attach (it) => it.scrollIntoView({ block: 'nearest' })}>
        <Refusal trouble={errand.trouble} />
      </div>
    {/if}
  </Dialog>
{/if}

<style>
  .factions {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr));
    gap: 0.8rem;
  }
  .card {
    padding: 1rem 1.1rem 0.4rem;
    overflow-wrap: anywhere;
  }
  h3 {
    margin-bottom: 0.5rem;
    font-size: 1.35rem;
  }
  .seat {
    gap: 0.15rem 0.5rem;
    padding: 0.5rem 0;
    border-top: 1px solid var(--rule);
  }
  .size {
    flex: 1 1 10rem;
  }
  small,
  .news {
    width: 100%;
  }
  .news {
    color: var(--good);
  }
</style>
