<!-- Why the server said no, with the lines of a file that it could not read. -->
<script lang="ts">
  import type { Trouble } from '../net/api';
  import { t } from '../words/language.svelte';
  import { explain } from '../words/trouble';
  import { sentenceOf } from './wording';

  /** With a `file`, its lines mean something to the reader. */
  const { trouble, file }: { trouble: Trouble; file?: string } = $props();
</script>

<div class="stack" role="alert">
  {#if file}<p class="alarm"><b>{t('editor-unopened', { file })}</b></p>{/if}
  {#if trouble.code === 'unsound-scenario'}
    {#each trouble.errata as { defect, line, column, excerpt }, index (index)}
      <p class={{ alarm: !file }}>
        {#if file}<b>{t('editor-line', { line, column })}</b>{/if}
        {sentenceOf(defect)}
        {#if file && excerpt}<code>{excerpt}</code>{/if}
      </p>
    {/each}
  {:else if trouble.code === 'too-large'}
    <p class="alarm">{sentenceOf({ code: 'too-long', most: trouble.most_bytes })}</p>
  {:else}
    <p class="alarm">{explain(trouble)}</p>
  {/if}
</div>

<style>
  div {
    gap: 0.4rem;
    overflow-wrap: anywhere;
  }
  code {
    display: block;
    margin-top: 0.2rem;
    padding: 0.2rem 0.5rem;
    font-size: 0.85rem;
    background: var(--shade);
  }
</style>
