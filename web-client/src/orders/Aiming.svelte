<!-- Completes the choice in hand without pointing at the table. -->
<script lang="ts">
  import type { Choice } from '../generated';
  import { offset, type Point } from '../geometry';
  import { edgeNear } from '../table/dispatches';
  import { local, t } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import type { Planner } from './planner.svelte';
  import { nameOfWay, WAYS } from './ways';

  const { planner, narrator, tool }: { planner: Planner; narrator: Narrator; tool: Choice } =
    $props();
  const { scenario } = $derived(narrator);
  let way = $state(0);
  let length = $derived(Math.round(tool.reach ?? 10));

  function go(to: Point) {
    planner.pointAt(tool.aim.at === 'edge' ? edgeNear(scenario, to).at : to);
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    const from = planner.origin;
    if (!from) return;
    if (tool.aim.at !== 'facing')
      return go(offset({ ...from, facing: from.facing + way }, 0, length));
    planner.marcher.turnBy(way);
    planner.putDown();
  }
</script>

{#if tool.aim.at === 'unit'}
  <div class="row" role="group" aria-label={t('orders-targets')}>
    <span class="caption">{t('orders-targets')}</span>
    {#each tool.aim.targets as target (target)}
      {const sketch = () => (planner.draft.sketch = planner.clerk.adding(tool, target))}
      <button
        class="button"
        data-coach="target-{target}"
        onpointerenter={sketch}
        onfocus={sketch}
        onclick={() => planner.aimAt(target)}
      >
        {narrator.unit(target)}
      </button>
    {/each}
  </div>
{:else}
  <form class="row" aria-label={t('orders-where')} onsubmit={submit}>
    {#if tool.aim.at !== 'facing'}
      <label>
        <input
          type="number"
          required
          min="1"
          max="9999"
          aria-label={t('orders-how-far')}
          bind:value={length}
        />
        {t('orders-cm')}
      </label>
    {/if}
    <select aria-label={t('orders-which-way')} bind:value={way}>
      {#each WAYS as degrees (degrees)}<option value={degrees}>{nameOfWay(degrees)}</option>{/each}
    </select>
    <button class="button">{t('orders-go')}</button>
    {#each tool.aim.at === 'point' ? scenario.objectives : [] as objective (objective)}
      <button type="button" class="button" onclick={() => go(objective.at)}>
        {t('orders-to', { place: local(objective.name) })}
      </button>
    {/each}
  </form>
{/if}

<style>
  .row {
    gap: 0.3rem;
    padding: 0.4rem;
    border-radius: 3px;
    font-size: 0.9rem;
    background: var(--shade);
  }
  .button,
  select,
  input {
    padding: 0.12rem 0.42rem;
  }
  input {
    width: 3.8rem;
  }
</style>
