<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '../words/language.svelte';
  import Download from './Download.svelte';
  import type { Season } from './season.svelte';
  import Story from './Story.svelte';

  const { season }: { season: Season } = $props();

  // He has come to read what happened, so he need not be told to.
  onMount(() => (season.news = season.news.filter((it) => it.of !== 'played')));
</script>

<div class="stack">
  <div class="card stack"><Story {season} route="chronicle" /></div>
  {#if season.page.may.log}
    <p class="row">
      <Download {season} route="log" label={t('atlas-log')} />
      <span class="faint">{t('atlas-log-lead')}</span>
    </p>
  {/if}
</div>

<style>
  div {
    max-width: 52rem;
  }
  .card {
    padding: 1rem clamp(0.8rem, 3vw, 1.8rem) 1.4rem;
  }
</style>
