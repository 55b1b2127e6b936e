<!-- Takes an army list as a file or as pasted cells, and shows what was understood before it is used. -->
<script lang="ts">
  import type { ArmyList, BookName, ListedUnit } from '../generated';
  import { sendFile, troubleOf } from '../net/api';
  import Icon from '../ui/Icon.svelte';
  import { t, words } from '../words/language.svelte';
  import { explain } from '../words/trouble';
  import Understood from './Understood.svelte';

  type Props = { book: BookName; onimport: (units: ListedUnit[]) => void };
  const { book, onimport }: Props = $props();

  /** Milliseconds without typing. */
  const PAUSE = 300;

  let source = $state.raw<Blob>();
  let sheet = $state<string>();
  let cells = $state('');
  let over = $state(false);
  let typing: number | undefined;
  const language = $derived(words().language);
  let asked = $derived(source && read(source));

  function read(body: Blob) {
    const query = new URLSearchParams({ book, language, ...(sheet && { sheet }) });
    return sendFile<ArmyList>(`rosters?${query}`, body);
  }

  function take(file?: File) {
    clearTimeout(typing);
    if (file) [source, sheet, cells] = [file, undefined, ''];
  }

  /** What was understood of the old text is gone at once, so that it cannot be used by mistake. */
  function type() {
    clearTimeout(typing);
    source = sheet = undefined;
    if (cells.trim()) typing = window.setTimeout(() => (source = new Blob([cells])), PAUSE);
  }

  function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    take(input.files?.[0]);
    // So that the same file can be chosen again once it is mended.
    input.value = '';
  }

  function drag(event: DragEvent) {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    over = event.type === 'dragover';
    if (event.type === 'drop') take(event.dataTransfer.files[0]);
  }
</script>

<div
  class="stack"
  role="group"
  aria-label={t('roster-title')}
  ondragover={drag}
  ondragleave={drag}
  ondrop={drag}
>
  <div class="sources">
    <label class={['file', { over }]}>
      <input class="unseen" type="file" onchange={choose} />
      <span class="button"><Icon name="up" />{t('roster-choose')}</span>
      <span class="faint">{source instanceof File ? source.name : t('roster-drop')}</span>
    </label>
    <textarea
      rows="4"
      spellcheck="false"
      aria-label={t('roster-paste')}
      placeholder={t('roster-paste')}
      bind:value={cells}
      oninput={type}></textarea>
  </div>
  <p class="faint">
    {t('roster-template')}
    <a href="api/rosters/{book}/xlsx?language={language}" download>Excel (.xlsx)</a> ·
    <a href="api/rosters/{book}/csv?language={language}" download>CSV</a>
  </p>

  {#if asked}
    {#await asked}
      <p class="faint" role="status">{t('loading')}</p>
    {:then list}
      {#if list.sheets.length > 0}
        <div class="row" role="group" aria-label={t('roster-sheet')}>
          <span class="caption">{t('roster-sheet')}</span>
          {#each list.sheets as name, index (index)}
            <button class="button" aria-pressed={name === sheet} onclick={() => (sheet = name)}>
              {name}
            </button>
          {/each}
        </div>
      {/if}
      <Understood {list} />
      {#if list.faults.length === 0}
        {const units = $derived([...list.units, ...list.brigadiers])}
        <p>
          <button class="button large primary" onclick={() => onimport(units)}>
            {t('roster-use', { count: units.length })}
          </button>
        </p>
      {/if}
    {:catch error}
      {const trouble = $derived(troubleOf(error))}
      {#if trouble.code === 'too-large'}
        <p class="alarm" role="alert">{t('roster-too-large')}</p>
      {:else}
        <p class="row">
          <span class="alarm" role="alert">{explain(trouble)}</span>
          <button class="button" onclick={() => (asked = source && read(source))}>
            {t('try-again')}
          </button>
        </p>
      {/if}
    {/await}
  {/if}
</div>

<style>
  .sources {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 15rem), 1fr));
    gap: 0.8rem;
  }
  .file {
    position: relative;
    display: grid;
    gap: 0.4rem;
    place-content: center;
    justify-items: center;
    padding: 0.8rem;
    border: 1px dashed #b5a47c;
    border-radius: 4px;
    text-align: center;
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  .over {
    background: #f9e6b3;
  }
  .file:has(:focus-visible) {
    outline: 2px solid #b27a00;
  }
  textarea {
    padding: 0.4rem 0.6rem;
    border: 1px solid #b5a47c;
    border-radius: 3px;
    font: inherit;
    color: inherit;
    background: var(--cream);
    resize: vertical;
  }
  textarea:not(:placeholder-shown) {
    white-space: pre;
  }
</style>
