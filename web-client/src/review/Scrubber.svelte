<!-- The whole battle on one slider: the end of each step at a whole number, from deployment at 0. -->
<script lang="ts">
  import Tool from '../ui/Tool.svelte';
  import { named, t } from '../words/language.svelte';
  import { playOrPause, stepStage } from './keys';
  import type { Replay } from './replay.svelte';

  const { replay }: { replay: Replay } = $props();
  const { playback, opening, last, moment } = $derived(replay);
  const place = $derived(Math.max(0, opening - 1));
  const left = $derived(moment ? 1 - playback.time / (playback.timeline?.length ?? 1) : 0);
  const after = $derived(playback.cycles.includes(opening) ? t('review-after') : '');
  const stage = $derived(moment ? named('stage', moment.stage) : after);
  const titles = $derived(replay.titles.slice(1, last + 1));

  function scrub(to: number) {
    replay.go(Math.ceil(to) + 1);
    playback.time *= 1 - (Math.ceil(to) - to);
  }
</script>

<div class="scrubber">
  <Tool
    icon="back"
    label={t('review-stage-earlier')}
    disabled={opening <= 1}
    onclick={() => stepStage(replay, -1)}
  />
  <Tool
    icon={playback.playing ? 'pause' : 'play'}
    label={t(playback.playing ? 'replay-pause' : 'replay-play')}
    disabled={last < 2}
    onclick={() => playOrPause(replay)}
  />
  <Tool
    icon="on"
    label={t('review-stage-later')}
    disabled={opening === last && !moment}
    onclick={() => stepStage(replay, 1)}
  />
  <select
    aria-label={t('review-cycle')}
    disabled={last === 0}
    bind:value={() => place, (place) => replay.go(place + 1)}
  >
    {#each titles as title, place (place)}<option value={place}>{title}</option>{/each}
  </select>
  <input
    type="range"
    max={Math.max(0, last - 1)}
    step="0.02"
    aria-label={t('review-moment')}
    aria-valuetext="{titles[place] ?? ''} {stage}"
    disabled={last < 2}
    value={place - left}
    oninput={({ currentTarget }) => scrub(currentTarget.valueAsNumber)}
  />
  <span>{stage}</span>
</div>

<style>
  .scrubber {
    display: flex;
    flex: 1;
    gap: 0.1rem;
    align-items: center;
    min-width: 0;
  }
  select {
    max-width: 14rem;
    min-height: 0;
    margin-left: 0.3rem;
    padding: 0.25rem 0.2rem;
    border-color: #6a5c46;
    color: var(--paper);
    background: var(--ink);
    color-scheme: dark;
  }
  input {
    flex: 1;
    min-width: 2rem;
    height: 2rem;
    margin: 0 0.6rem;
    accent-color: #c9a85e;
    color-scheme: dark;
  }
  span {
    width: 7.5rem;
    font-size: 0.9rem;
    white-space: nowrap;
  }
  @container (width < 46rem) {
    span {
      display: none;
    }
  }
  @container (width < 32rem) {
    .scrubber {
      flex-wrap: wrap;
    }
    select {
      flex: 1 1 0;
      max-width: none;
      min-width: 0;
    }
    input {
      flex-basis: 100%;
      height: 1.6rem;
    }
  }
</style>
