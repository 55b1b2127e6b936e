<!-- One unit through the battle: its orders, its state and all that befell it. -->
<script lang="ts">
  import type { Telling } from '../generated';
  import Stages from '../log/Stages.svelte';
  import { named, t, words } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import Picker from './Picker.svelte';
  import type { Replay } from './replay.svelte';
  import { entriesOf } from './story';
  import { orderInWords } from './wording';

  const { replay, narrator }: { replay: Replay; narrator: Narrator } = $props();
  const { unit, steps, last, table, scenario } = $derived(replay);

  function stateOf({ view }: Telling): string {
    const whole = view.own.find(({ id }) => id === unit);
    const sighting = view.units.find(({ id }) => id === unit);
    if (!sighting) return whole ? named('place', whole.place) : t('follow-unseen');
    const { figures, formation, statuses, kind } = sighting;
    const hasRanks = kind !== 'general' && !whole?.dummy;
    const parts = [
      ...(hasRanks ? [t('follow-figures', { figures }), named('formation', formation)] : []),
      ...statuses.map((status) => named('status', status)),
    ];
    if (whole && !whole.shown) parts.push(t('follow-hidden', { marker: whole.marker ?? 'none' }));
    return parts.join(', ').toLocaleLowerCase(words().language) || named('place', 'table');
  }

  /** Its new order, or what was left of its old one. */
  function orderOf({ received, opening }: Telling, unit: number): string {
    const [side, before] = [scenario.muster[unit]?.side, steps[opening.number - 1]?.view];
    const order = side && received[side].flatMap((it) => it.orders).find((it) => it.unit === unit);
    const actions = order?.actions ? [] : before?.own.find(({ id }) => id === unit)?.actions;
    const given = order && t('follow-ordered', { order: orderInWords(narrator, order, before) });
    const old =
      actions?.length && t('follow-carried', { order: orderInWords(narrator, { unit, actions }) });
    return [given, old].filter(Boolean).join(' ');
  }
</script>

<Picker {replay} {narrator} />
{#if unit === undefined}
  <p class="faint">{t('follow-lead')}</p>
{:else}
  <ol>
    {#each steps.slice(1, last + 1) as step (step)}
      {const { number } = $derived(step.opening)}
      {const entries = $derived(entriesOf(step, unit))}
      <li aria-current={number === replay.opening ? 'step' : undefined}>
        <h2>
          <button onclick={() => replay.go(number)}>
            {replay.titles[number]} <small class="faint">{stateOf(step)}</small>
          </button>
        </h2>
        {#if step.closing === 'resolution'}<p>{orderOf(step, unit)}</p>{/if}
        {#if number === replay.opening}
          {#if step.cycle > 0 && entries.some(({ event }) => event.event !== 'moved')}
            <h3 class="unseen">{t('log')}</h3>
            <Stages
              report={{ ...step, entries }}
              {table}
              {narrator}
              onrolls={(rolls) => replay.unfold(number, rolls)}
            />
          {/if}
          <button class="button" onclick={() => (replay.pane = 'why')}>
            {t('review-pane-why')}
          </button>
        {/if}
      </li>
    {/each}
  </ol>
{/if}

<style>
  li {
    padding: 0.2rem 0.4rem 0.3rem 0.7rem;
    border-left: 3px solid var(--rule);
  }
  li[aria-current] {
    border-color: var(--gold);
    background: var(--cream);
  }
  h2 {
    font-size: 1.08rem;
  }
  h2 button {
    width: 100%;
    padding: 0.25rem 0;
  }
  small {
    margin-left: 0.4rem;
    font:
      0.87rem 'Source Sans 3',
      sans-serif;
  }
  p {
    font-size: 0.92rem;
  }
  .button {
    margin: 0.3rem 0;
  }
</style>
