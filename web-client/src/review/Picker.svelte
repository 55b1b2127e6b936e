<!-- Picks a unit or a marker, as a press on the table does. -->
<script lang="ts">
  import { SIDES } from '../armies';
  import type { Subject } from '../generated';
  import { t } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import type { Replay } from './replay.svelte';
  import { labelOf } from './wording';

  type Props = { replay: Replay; narrator: Narrator; withMarkers?: boolean };
  const { replay, narrator, withMarkers = false }: Props = $props();
  const markers = $derived(withMarkers ? replay.step.view.markers : []);
  const pick = (json: string) => replay.pick(json ? (JSON.parse(json) as Subject) : undefined);
</script>

<select
  aria-label={t('review-unit')}
  bind:value={() => (replay.subject ? JSON.stringify(replay.subject) : ''), pick}
>
  <option value="">{t('review-pick')}</option>
  {#each SIDES as side (side)}
    <optgroup label={narrator.army(side)}>
      {#each replay.scenario.muster as listed, unit (unit)}
        {#if listed.side === side && listed.key}
          <option value={JSON.stringify({ unit })}>{labelOf(narrator, unit)}</option>
        {/if}
      {/each}
      {#each markers.filter((it) => it.side === side) as { number: marker } (marker)}
        <option value={JSON.stringify({ marker })}>{t('review-marker', { marker })}</option>
      {/each}
    </optgroup>
  {/each}
</select>

<style>
  select {
    width: 100%;
    font-weight: 600;
  }
</style>
