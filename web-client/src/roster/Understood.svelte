<!-- An army list as the server read it: its faults, its units, and all that it assumed. -->
<script lang="ts">
  import type { ArmyList, ListRemark } from '../generated';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../words/language.svelte';

  const { list }: { list: ArmyList } = $props();
  const [head = [], ...rows] = $derived(list.table);
  const figures = $derived(list.units.reduce((sum, unit) => sum + (unit.figures ?? 0), 0));
</script>

{#snippet remarks(all: ListRemark[])}
  <ul>
    {#each all as { place, text }, index (index)}
      <li>
        {#if place}<b>{place}:</b>{/if}
        {text}
      </li>
    {/each}
  </ul>
{/snippet}

{#if list.faults.length > 0}
  <section class="faults" role="alert">
    <h3 class="alarm"><Icon name="warning" /> {t('roster-faults')}</h3>
    {@render remarks(list.faults)}
  </section>
{/if}
{#if rows.length > 0}
  <h3 aria-live="polite">{t('roster-understood', { units: rows.length, figures })}</h3>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a long list is scrolled with the arrows) -->
  <div role="group" aria-label={t('roster-units')} tabindex="0">
    <table>
      <thead>
        <tr>
          {#each head as heading (heading)}<th scope="col">{heading}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as row, index (index)}
          <tr>
            {#each row as cell, column (column)}<td>{cell}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
{/if}
{#if list.notes.length > 0}
  <section>
    <h3>{t('roster-notes')}</h3>
    {@render remarks(list.notes)}
  </section>
{/if}

<style>
  h3 {
    font-size: 1.15rem;
  }
  section {
    padding-left: 0.7rem;
    border-left: 3px solid var(--gold);
  }
  .faults {
    border-color: var(--alarm);
  }
  li {
    margin-top: 0.25rem;
    font-size: 0.95rem;
    overflow-wrap: anywhere;
  }
  li::first-letter {
    text-transform: uppercase;
  }
  div {
    max-height: 19rem;
    margin-top: -0.5rem;
    overflow: auto;
  }
  table {
    width: 100%;
    font-size: 0.93rem;
    white-space: nowrap;
  }
  th {
    position: sticky;
    top: 0;
    background: var(--cream);
  }
  th,
  td {
    text-align: left;
  }
</style>
