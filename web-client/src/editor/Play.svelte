<!-- Begins a battle from a saved scenario, and hands it on. -->
<script lang="ts">
  import { troubleOf } from '../net/api';
  import ShareLink from '../reach/ShareLink.svelte';
  import ScenarioCard from '../start/ScenarioCard.svelte';
  import Setup from '../start/Setup.svelte';
  import Sides from '../start/Sides.svelte';
  import { t } from '../words/language.svelte';
  import { explain } from '../words/trouble';
  import { workshop } from './api';
  import { playLink } from './works';

  /** Only its author has the `key`. */
  const { name, key }: { name: string; key?: string } = $props();
</script>

{#snippet copy()}
  {#if !key}<p><a class="button" href="#/editor/from/{name}">{t('editor-copy')}</a></p>{/if}
{/snippet}

{#await workshop.scenario(name)}
  <p role="status">{t('loading')}</p>
{:then scenario}
  <Setup />
  <ScenarioCard {scenario} alone><Sides {scenario} {name} /></ScenarioCard>
  {@render copy()}
{:catch error}
  {const trouble = troubleOf(error)}
  <p class="prose alarm" role="alert">{explain(trouble)}</p>
  {#if trouble.code === 'unsound-scenario'}{@render copy()}{/if}
{/await}
{#if key}
  <details>
    <summary>{t('editor-share')}</summary>
    <div class="stack">
      <p>{t('editor-share-play-lead')}</p>
      <ShareLink hash={playLink(name)} label={t('editor-share-play')} />
      <p>{t('editor-share-edit-lead')}</p>
      <ShareLink hash="#/editor/key/{key}" label={t('editor-share-edit')} />
    </div>
  </details>
{/if}

<style>
  summary {
    margin-bottom: 0.5rem;
    font-weight: 600;
  }
</style>
