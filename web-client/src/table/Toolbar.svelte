<!-- Under the table: the cycles already fought, and the instruments. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Tool from '../ui/Tool.svelte';
  import { named, t } from '../words/language.svelte';
  import type { Table } from './table.svelte';

  /** `children` take the place of the controls that play the cycles. */
  const { table, children }: { table: Table; children?: Snippet } = $props();
  const { playback, camera } = $derived(table);
  const { timeline, cycles, report } = $derived(playback);
  const earlier = $derived(cycles.findLast((number) => number < (report ?? Infinity)));
  const later = $derived(cycles.find((number) => number > (report ?? Infinity)));
  const part = $derived(timeline ? playback.time / (timeline.length || 1) : 1);
  const stage = $derived(timeline?.spans.findLast(({ start }) => start <= playback.time)?.stage);

  function scrub(part: number) {
    const number = report ?? cycles.at(-1);
    if (number === undefined) return;
    playback.seek(number, 0);
    playback.time = part * (playback.timeline?.length ?? 0);
  }

  const go = (number?: number) => (number ? playback.seek(number, 0) : playback.finish());
</script>

<div class="bar">
  <div class={['transport', !children && (timeline ? 'past' : 'now')]}>
    {#if children}{@render children()}{:else}
      <Tool
        icon="back"
        label={t('replay-earlier')}
        disabled={!earlier}
        onclick={() => go(earlier)}
      />
      {#if playback.playing}
        <Tool icon="pause" label={t('replay-pause')} onclick={() => playback.pause()} />
      {:else}
        <Tool
          icon="play"
          label={t('replay-play')}
          disabled={!cycles.length}
          onclick={() => playback.play()}
        />
      {/if}
      <Tool icon="on" label={t('replay-later')} disabled={!timeline} onclick={() => go(later)} />
      <Tool icon="last" label={t('replay-present')} disabled={!timeline} onclick={() => go()} />
      <input
        type="range"
        max="1"
        step="0.005"
        aria-label={t('replay-moment')}
        disabled={!cycles.length}
        value={part}
        oninput={({ currentTarget }) => scrub(currentTarget.valueAsNumber)}
      />
      <span class="moment">
        {timeline ? t('cycle', { cycle: timeline.report.cycle }) : t('replay-now')}
        {stage && `· ${named('stage', stage)}`}
      </span>
    {/if}
  </div>
  {#if table.melees.length > 0}
    <Tool icon="swords" label={t('table-melee')} onclick={() => table.lookAtNextMelee()} />
  {/if}
  <Tool
    icon="ruler"
    label={t('table-ruler')}
    aria-pressed={table.measuring}
    onclick={() => table.toggle('ruler')}
  />
  {#if table.onmark}
    <Tool
      icon="pin"
      label={t('table-mark')}
      aria-pressed={table.instrument === 'mark'}
      onclick={() => table.toggle('mark')}
    />
  {/if}
  {#if table.planner.staff.options.length > 0}
    <Tool
      icon="ranges"
      label={t('table-ranges')}
      aria-pressed={table.showRanges}
      onclick={() => (table.showRanges = !table.showRanges)}
    />
    <Tool
      icon="threat"
      label={t('table-threats')}
      aria-pressed={table.showThreats}
      onclick={() => (table.showThreats = !table.showThreats)}
    />
    <Tool
      icon="eye"
      label={t('table-sight')}
      aria-pressed={table.instrument === 'sight'}
      onclick={() => table.toggle('sight')}
    />
    <Tool
      icon="several"
      label={t('table-several')}
      aria-pressed={table.instrument === 'several'}
      onclick={() => table.toggle('several')}
    />
  {/if}
  <span class="zoom">
    <Tool
      icon="minus"
      label={t('table-zoom-out')}
      onclick={() => table.look(camera.zoomed(1 / 1.5))}
    />
    <Tool icon="plus" label={t('table-zoom-in')} onclick={() => table.look(camera.zoomed(1.5))} />
  </span>
  <Tool icon="fit" label={t('table-whole')} onclick={() => table.look(undefined)} />
</div>

<style>
  .bar {
    display: flex;
    gap: 0.1rem;
    align-items: center;
    padding: 0.3rem 0.6rem;
    color: var(--paper);
    background: var(--ink);
    container-type: inline-size;
  }
  .transport {
    display: flex;
    flex: 1;
    gap: 0.1rem;
    align-items: center;
    min-width: 0;
  }
  input {
    flex: 1;
    min-width: 2rem;
    margin: 0 0.6rem;
    accent-color: #c9a85e;
    color-scheme: dark;
  }
  .moment {
    width: 12rem;
    font-size: 0.9rem;
    white-space: nowrap;
  }
  .zoom {
    display: flex;
  }
  @container (width < 54rem) {
    .zoom {
      display: none;
    }
    .moment {
      width: 9.5rem;
      overflow: hidden;
      text-overflow: ellipsis;
    }
  }
  @container (width < 44rem) {
    .moment {
      display: none;
    }
  }
  /* A phone has room for one button of the replay, until a cycle is on the table. */
  @container (width < 30rem) {
    .now > :global(:not(:nth-child(2))),
    .past ~ :global(*) {
      display: none;
    }
  }
</style>
