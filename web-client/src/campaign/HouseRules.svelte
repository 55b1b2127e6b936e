<!-- How the battles' rules differ from the standard book. -->
<script lang="ts">
  import Table from '../house/Table.svelte';
  import { local, t } from '../words/language.svelte';
  import type { Season } from './season.svelte';

  const { season }: { season: Season } = $props();
  const { format } = $derived(season.campaign);
  const { house_rules } = $derived(season.setting);
</script>

<section class="stack" aria-label={t('house-rules')}>
  <h2 class="caption">{t('house-rules')}</h2>
  {#each house_rules as differences, index (index)}
    {#if differences.length > 0}
      {#if 'league' in format}<h3>{local(format.league.scenarios[index]?.title)}</h3>{/if}
      <Table {differences} />
    {/if}
  {/each}
  {#if house_rules.every((it) => it.length === 0)}<p>{t('atlas-standard-book')}</p>{/if}
</section>

<style>
  section {
    gap: 0.2rem;
    max-width: 46rem;
    padding-left: 0.7rem;
    border-left: 3px solid var(--gold);
  }
</style>
