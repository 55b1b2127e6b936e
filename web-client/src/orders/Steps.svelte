<!-- One unit's order, and how much of the cycle it takes. -->
<script lang="ts">
  import { TICKS } from '../battle/timeline';
  import type { Action, Gait, Unit } from '../generated';
  import { timeTaken } from '../table/plans';
  import Icon from '../ui/Icon.svelte';
  import Meter from '../ui/Meter.svelte';
  import { named, t } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import type { Planner } from './planner.svelte';
  import Shares from './Shares.svelte';
  import { intended, isNote } from './steps';
  import { wayInWords } from './ways';

  const { planner, narrator, unit }: { planner: Planner; narrator: Narrator; unit: Unit } =
    $props();
  const steps = $derived(planner.stepsOf(unit));
  const forecast = $derived(planner.forecastOf(unit.id));

  /** Another gait is no longer the pace of the body. */
  const withGait = (step: Extract<Action, { gait: Gait }>, gait: Gait): Action =>
    step.do === 'move' ? { ...step, gait, pace: undefined } : { ...step, gait };

  /** How far each march is, and which way. */
  function way(index: number) {
    const step = steps[index];
    if (!step || !('to' in step) || 'facing' in step || isNote(step)) return '';
    const words = wayInWords(intended(unit.pose, steps.slice(0, index)), step.to);
    return step.do === 'move' && step.pace ? t('orders-in-step', { way: words }) : words;
  }

  const gaitsFor = (step: Action) =>
    (planner.optionsOf(unit.id)?.choices ?? []).flatMap(({ action }) =>
      action.do === step.do && 'gait' in action ? action.gait : [],
    );
</script>

<ol class="row" aria-label={t('orders')} aria-live="polite">
  {#each steps as step, index (index)}
    <li class={{ alarm: planner.objectionTo(unit.id)?.action === index }}>
      {#if 'gait' in step && planner.canOrder && gaitsFor(step).length > 1}
        {narrator.step(step, false)},
        <select
          aria-label={t('orders-gait')}
          value={step.gait}
          onchange={({ currentTarget }) =>
            planner.setSteps(unit, steps.with(index, withGait(step, currentTarget.value as Gait)))}
        >
          {#each gaitsFor(step) as gait (gait)}<option value={gait}>
              {named('gait', gait)}
            </option>{/each}
        </select>
      {:else}
        {narrator.step(step)}
      {/if}
      {way(index)}
      {#if planner.canOrder}
        <button
          aria-label={t('orders-remove', { step: narrator.step(step) })}
          onclick={() => planner.setSteps(unit, steps.toSpliced(index, 1))}
        >
          <Icon name="close" />
        </button>
      {/if}
    </li>
  {/each}
</ol>
{#each planner.canOrder ? steps : [] as step, index (index)}
  {#if 'shares' in step}
    <Shares
      shares={step.shares}
      figures={unit.figures}
      onchange={(shares) => planner.setSteps(unit, steps.with(index, { ...step, shares }))}
    />
  {:else if 'cycle' in step}
    <label class="faint">
      {t('orders-first-cycle')}
      <input
        type="number"
        required
        min="1"
        max={narrator.scenario.cycles}
        value={step.cycle}
        onchange={({ currentTarget: field }) =>
          field.reportValidity() &&
          planner.setSteps(unit, steps.with(index, { ...step, cycle: field.valueAsNumber }))}
      />
    </label>
  {/if}
{/each}
{#if steps.length === 0}
  {#if !unit.fighting?.length && !unit.fleeing}<p class="faint">
      {t(unit.place === 'table' ? 'orders-none' : `place-${unit.place}`)}
    </p>{/if}
{:else if forecast && planner.view.cycle > 0}
  <p class="row faint">
    <Meter part={forecast.busy / TICKS} label={t('orders-time')} />
    {timeTaken(forecast)}
  </p>
{/if}

<style>
  ol {
    gap: 0.25rem;
  }
  ol:empty {
    position: absolute;
  }
  li {
    padding: 0.1rem 0.3rem 0.1rem 0.55rem;
    border-radius: 1rem;
    font-size: 0.9rem;
    color: var(--cream);
    background: var(--coat);
  }
  select {
    min-height: 0;
    padding: 0;
    border: 0;
    font-weight: 600;
    color: inherit;
    background: var(--coat);
  }
  li.alarm {
    text-decoration: line-through;
  }
  p,
  label {
    font-size: 0.9rem;
  }
</style>
