<!-- Differences from the standard book, under their rules' headings. -->
<script lang="ts">
  import type { Difference } from '../generated';
  import { t } from '../words/language.svelte';

  const { differences }: { differences: Difference[] } = $props();

  const heading = (it?: Difference) => it && [it.title, it.table].filter(Boolean).join(' · ');
  /** Such as a kind of terrain, which has a whole line of facts. */
  const isNew = ({ standard }: Difference) => standard === null;
</script>

<table aria-label={t('house-rules')}>
  {#if !differences.every(isNew)}
    <thead>
      <tr>
        <th scope="col">{t('house-rule')}</th>
        <th scope="col">{t('house-standard')}</th>
        <th scope="col">{t('house-here')}</th>
      </tr>
    </thead>
  {/if}
  <tbody>
    {#each differences as it, index (index)}
      {#if heading(it) !== heading(differences[index - 1])}
        <tr><td class="faint heading" colspan="3">{heading(it)}</td></tr>
      {/if}
      <tr>
        {#if isNew(it)}
          <td colspan="3"><b>{it.what}</b> — {it.house}</td>
        {:else}
          <th scope="row">{it.what}</th>
          <td class="faint">{it.standard ?? '—'}</td>
          <td><b>{it.house ?? '—'}</b></td>
        {/if}
      </tr>
    {:else}
      <tr><td colspan="3">{t('house-no-differences')}</td></tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    font-size: 0.9rem;
    overflow-wrap: anywhere;
  }
  :is(th, td) {
    padding: 0.15rem 0.3rem;
  }
  :is(th, td):not(:first-child) {
    overflow-wrap: normal;
  }
  .heading {
    padding-top: 0.4rem;
    border: 0;
    font-style: italic;
  }
</style>
