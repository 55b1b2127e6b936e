<!-- Keeps a seat's line open, and stands in for its screen until the battle has come. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { ownBattleLink } from '../club/links';
  import { seatName, seats } from '../net/seats';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import { t } from '../words/language.svelte';
  import { explain } from '../words/trouble';
  import type { Sitter } from './sitter.svelte';

  const { session, children }: { session: Sitter; children: Snippet } = $props();

  $effect(() => {
    const { line } = session;
    untrack(line.connect);
    return () => line.close();
  });

  // A member's secret ends with the session that it was given to, and the seat may still be his.
  $effect(() => {
    const { seat, outage } = session;
    if (outage?.code !== 'unknown-seat' || !seat.member) return;
    if (seats.find(seatName(seat))?.secret === seat.secret) seats.forget(seat);
    location.replace(ownBattleLink(seat.battle));
  });
</script>

{#if session.outage?.code === 'unknown-seat'}
  <Page><Notice text={explain(session.outage)} /></Page>
{:else if session.battle}
  {@render children()}
{:else if session.outage}
  <Page><Notice text={explain(session.outage)} retry={session.line.connect} /></Page>
{:else}
  <Page><Notice waiting text={t('loading-battle')} /></Page>
{/if}
