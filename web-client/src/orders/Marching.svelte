<!-- The commonest orders in one press each, for one unit or for a body. -->
<script lang="ts">
  import Icon from '../ui/Icon.svelte';
  import { t, words } from '../words/language.svelte';
  import type { Planner } from './planner.svelte';

  const { planner }: { planner: Planner } = $props();
  const isBody = $derived(planner.units.length > 1);
  const can = (...aims: string[]) =>
    planner.choices.some((choice) => aims.includes(choice.aim.at) && !planner.barTo(choice));
  const isUnderWay = $derived(planner.units.some((unit) => planner.stepsOf(unit).length > 0));
</script>

{#snippet turn(icon: 'turn-left' | 'turn-right', degrees: number)}
  {const label = $derived(t(`orders-${icon}`, { body: String(isBody) }))}
  <button
    class="button"
    aria-label="{label}, {Math.abs(degrees)}°"
    title={label}
    disabled={!can('facing', 'pose')}
    onclick={() => planner.marcher.turnBy(degrees)}
  >
    <Icon name={icon} />{Math.abs(degrees)}°
  </button>
{/snippet}

{#if planner.units.every(({ place }) => place === 'table') && can('point', 'facing', 'pose')}
  <div class="row">
    {@render turn('turn-left', -15)}
    {#if planner.view.cycle > 0}
      <button
        class="button wide"
        title={t('orders-reach', { length: words().number(planner.marcher.stride) })}
        disabled={!can('point')}
        onclick={() => planner.marcher.advance()}
      >
        <Icon name="up" />{t('orders-advance')}
      </button>
    {/if}
    {@render turn('turn-right', 15)}
    {#if planner.view.cycle > 0}
      <button class="button" disabled={!isUnderWay} onclick={() => planner.halt()}>
        {t('orders-halt')}
      </button>
    {/if}
  </div>
  {#if isBody}
    <div class="row">
      <button class="button wide" onclick={() => planner.marcher.formAbreast()}>
        {t('orders-abreast')}
      </button>
      {#if planner.view.cycle > 0}
        <label>
          <input
            type="checkbox"
            bind:checked={() => planner.inStep, (it) => planner.keepStep(it)}
          />
          {t('orders-keep-step')}
        </label>
      {/if}
    </div>
  {/if}
{/if}

<style>
  .row {
    gap: 0.3rem;
    font-size: 0.9rem;
  }
  .button {
    gap: 0.2rem;
    padding-inline: 0.45rem;
  }
  .wide {
    flex: 1;
    font-weight: 600;
  }
  input {
    vertical-align: -2px;
  }
</style>
