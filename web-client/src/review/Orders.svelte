<!-- Both sides' orders for the cycle on the table, as the server received them. -->
<script lang="ts">
  import { SIDES } from '../armies';
  import type { Order, Trace } from '../generated';
  import { t } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import Received from './Received.svelte';
  import type { Replay } from './replay.svelte';
  import { clock } from './wording';

  const { replay, narrator }: { replay: Replay; narrator: Narrator } = $props();
  const { step, opening, steps } = $derived(replay);
  const resolved = $derived(clock(step.at));

  /** From where the unit stood as the order was given. */
  function show({ unit, actions }: Order) {
    const placeOf = (id: number) => steps[opening - 1]?.view.units.find((it) => it.id === id);
    const points = [{ target: unit }, ...(actions ?? [])].flatMap((it) => {
      const at = 'to' in it ? it.to : 'target' in it ? placeOf(it.target)?.pose.at : undefined;
      return at ? [at] : [];
    });
    const way: Trace = { trace: 'way', points };
    replay.pick({ unit });
    replay.playback.seek(opening, 0);
    replay.draw([way]);
  }
</script>

<div>
  <h2>{replay.titles[opening]}</h2>
  {#if resolved}<p class="faint">{t('received-resolved', { time: resolved })}</p>{/if}
</div>
{#if opening > 0 && step.closing !== 'resolution'}
  <p class="faint">{t('received-unplayed')}</p>
{:else}
  {#each SIDES as side (side)}
    <section class={side} aria-label={narrator.army(side)}>
      {#each step.received[side] as received (received.seat)}
        <Received
          {received}
          {side}
          {narrator}
          before={steps[opening - 1]?.view}
          picked={replay.unit}
          onorder={show}
        />
      {:else}
        <h3>{narrator.army(side)}</h3>
        <p class="faint">{t(opening ? 'received-secret' : 'received-not-yet')}</p>
      {/each}
    </section>
  {/each}
  <p class="faint">{t('received-note')}</p>
{/if}

<style>
  h2 {
    font-size: 1.3rem;
  }
  h3 {
    font-size: 1.1rem;
    color: var(--coat);
  }
  section {
    padding-left: 0.6rem;
    border-left: 3px solid var(--coat);
  }
  .faint {
    font-size: 0.87rem;
  }
</style>
