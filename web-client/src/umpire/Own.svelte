<!-- The umpire's own affairs: the spectators' link, how he is told, and his other devices. -->
<script lang="ts">
  import Alerts from '../attention/Alerts.svelte';
  import HouseButton from '../house/HouseButton.svelte';
  import { seatName } from '../net/seats';
  import Dialog from '../ui/Dialog.svelte';
  import Later from '../ui/Later.svelte';
  import Ticket from '../watch/Ticket.svelte';
  import { t, withWords } from '../words/language.svelte';
  import type { Bench } from './bench.svelte';

  const { bench }: { bench: Bench } = $props();
  const [{ seat }, { scenario, opening }] = $derived([bench.session, bench.battle]);
  const names = $derived(
    bench.session.isClosed ? (['alerts'] as const) : (['spectators', 'alerts', 'move'] as const),
  );
  let open = $state<'spectators' | 'alerts' | 'move'>();

  function revoke() {
    [open, bench.matter] = [undefined, { act: 'revoke-tickets' }];
  }
</script>

<div class="row">
  {#each opening ? names : [] as name (name)}
    <button class="button" onclick={() => (open = name)}>{t(`menu-${name}`)}</button>
  {/each}
  <HouseButton {scenario} />
  <a class="button" href="#/rules/{scenario.rulebook}/{seatName(seat)}" target="_blank">
    {t('rulebook')}
  </a>
</div>

{#if open}
  <Dialog title={t(`menu-${open}`)} onclose={() => (open = undefined)}>
    {#if open === 'spectators'}
      <Ticket secret={seat.secret} />
      <p><button class="button" onclick={revoke}>{t('act-revoke-tickets')}…</button></p>
    {:else if open === 'alerts'}
      <Alerts />
      <h3>{t('menu-notices')}</h3>
      <Later part={withWords(import('../notices/Notices.svelte'), 'notices')} props={{ seat }} />
    {:else}
      <Later part={withWords(import('../reach/MoveSeat.svelte'), 'reach')} props={{ seat }} />
    {/if}
  </Dialog>
{/if}

<style>
  .row {
    gap: 0.35rem;
    padding-top: 0.8rem;
    border-top: 1px solid var(--rule);
  }
</style>
