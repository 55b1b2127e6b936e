<!-- A campaign's desk: everything that its coordinator has to see to, the most urgent first. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { explainIn } from '../campaign/refusals';
  import type { Season } from '../campaign/season.svelte';
  import { now } from '../clock/now';
  import { MINUTE } from '../clock/time';
  import { keepFocus } from '../ui/focus';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../words/language.svelte';
  import Act from './acts/Act.svelte';
  import Appoint from './acts/Appoint.svelte';
  import Correct from './acts/Correct.svelte';
  import Battles from './Battles.svelte';
  import Charge from './Charge.svelte';
  import Chores from './Chores.svelte';
  import { isAppointment, isVerdict } from './matters';
  import { Office } from './office.svelte';
  import Panel from './Panel.svelte';
  import Result from './result/Result.svelte';
  import Seats from './Seats.svelte';
  import Turn from './Turn.svelte';

  const { season }: { season: Season } = $props();
  const office = new Office(untrack(() => season));
  const { desk, matter, trouble } = $derived(office);

  // A battle becomes late with no change to the campaign's page, so the desk also asks by the minute.
  const minute = $derived(Math.floor(now() / MINUTE));
  $effect(() => {
    if (minute && season.page.card.has_desk) void office.refresh();
  });
</script>

<div class="stack" tabindex="-1" {@attach keepFocus}>
  <p class={office.outcome ? 'card outcome' : 'unseen'} role="status">
    {#if office.outcome}<Icon name="tick" /> {office.outcome}{/if}
  </p>
  {#if !season.page.card.has_desk}
    <Charge {office} />
  {:else if desk}
    <!-- The lobby's empty seats are in plain sight below. -->
    {#if !office.isLobby || desk.card.free_seats === 0}
      <Panel title={t('desk-chores')} count={desk.chores.length} urgent={desk.chores.length > 0}>
        {#if desk.chores.length > 0}
          <Chores {desk} first={8} onact={office.open} />
        {:else}
          <p class="faint">{t('desk-no-chores')}</p>
        {/if}
      </Panel>
    {/if}
    <div class="columns">
      <div class="stack">
        <Turn {office} {desk} />
        {#if !office.isLobby}<Battles {office} {desk} />{/if}
      </div>
      <div class="stack">
        <Seats {office} {desk} />
        <Charge {office} />
      </div>
    </div>
  {:else if trouble}
    <p class="row alarm" role="alert">
      {explainIn(season.names, trouble)}
      <button class="button" onclick={() => office.refresh()}>{t('try-again')}</button>
    </p>
  {:else}
    <p class="faint">{t('loading')}</p>
  {/if}

  {#if matter}{#key matter}
      {#if isAppointment(matter)}
        <Appoint {office} {matter} />
      {:else if isVerdict(matter)}
        <Result {office} {...matter} />
      {:else if matter.act === 'correct'}
        <Correct {office} />
      {:else if matter.act === 'call-off'}
        <Correct {office} battle={matter.battle} />
      {:else}
        <Act {office} {matter} />
      {/if}
    {/key}{/if}
</div>

<style>
  .outcome {
    position: sticky;
    top: 0.5rem;
    z-index: 1;
    padding: 0.6rem 1.1rem;
    border-left: 4px solid var(--good);
    color: var(--good);
    font-weight: 600;
  }
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 1fr);
    gap: 0.8rem;
  }
  @media (width < 900px) {
    .columns {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
