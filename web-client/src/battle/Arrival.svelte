<!-- Keeps a seat's line open, and stands in for its screen until the battle has come. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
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
