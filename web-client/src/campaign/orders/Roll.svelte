<!-- Who has committed, and for whom the turn waits. -->
<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import { t } from '../../words/language.svelte';
  import Badge from '../Badge.svelte';
  import type { Season } from '../season.svelte';

  const { season }: { season: Season } = $props();
  const seats = $derived(season.page.seats.filter((it) => !it.bot && (it.committed || it.awaited)));
</script>

{#if seats.length > 0}
  <div>
    <h2 class="caption">{t('atlas-commanders')}</h2>
    <ul aria-label={t('atlas-commanders')}>
      {#each seats as it (`${it.seat.faction}/${it.seat.player}`)}
        <li title={season.names.seat(it.seat)}>
          <Badge faction={it.seat.faction} />
          <span class="who">{season.names.player(it)}</span>
          <span class={it.committed ? 'done' : 'faint'}>
            {#if it.committed}<Icon name="tick" />{/if}
            {t(it.committed ? 'atlas-committed' : 'atlas-awaited')}
          </span>
        </li>
      {/each}
    </ul>
  </div>
{/if}

<style>
  li {
    display: flex;
    gap: 0.4rem;
    align-items: center;
  }
  .who {
    flex: 1;
    overflow-wrap: anywhere;
  }
  .done {
    color: var(--good);
  }
</style>
