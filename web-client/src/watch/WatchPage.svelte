<script lang="ts">
  import { untrack } from 'svelte';
  import { tokenIn } from '../net/links';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import { t } from '../words/language.svelte';
  import { explain } from '../words/trouble';
  import Gallery from './Gallery.svelte';
  import { Spectator } from './spectator.svelte';

  const { ticket }: { ticket: string } = $props();
  const spectator = new Spectator(tokenIn(untrack(() => ticket)));

  $effect(() => {
    untrack(spectator.connect);
    return () => spectator.close();
  });
</script>

{#if spectator.isTurnedAway}
  <Page><Notice text={t('watch-unknown')} /></Page>
{:else if spectator.battle}
  <Gallery battle={spectator.battle} notices={spectator.notices} outage={spectator.outage} />
{:else if spectator.outage}
  <Page><Notice text={explain(spectator.outage)} retry={spectator.connect} /></Page>
{:else}
  <Page><Notice waiting text={t('loading-battle')} /></Page>
{/if}
