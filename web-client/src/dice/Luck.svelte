<!-- Each side's dice against what it could expect. -->
<script lang="ts">
  import { SIDES } from '../armies';
  import type { Roll, Scenario } from '../generated';
  import { local, t, words } from '../words/language.svelte';
  import { fortuneOf, luckOf, MEASURES, type Tally } from './luck';

  const { rolls, scenario }: { rolls: Roll[]; scenario: Scenario } = $props();

  /** Past this, the odds mean no more to anyone. */
  const RAREST = 1_000_000;
  const sides = $derived(SIDES.map((side) => ({ side, luck: luckOf(rolls, scenario, side) })));

  function howOften({ rolled, expected, chance }: Tally) {
    const way = rolled > expected ? 'well' : 'badly';
    const times = words().number(Math.min(RAREST, 1 / chance), { maximumSignificantDigits: 2 });
    return t(chance * RAREST < 1 ? 'luck-rarer' : 'luck-often', { way, times });
  }
</script>

<div class="luck">
  <div class="sides">
    {#each sides as { side, luck } (side)}
      <div class={side}>
        <p class="army">{local(scenario.armies[side].name)}</p>
        <p class="faint">
          {t('luck-thrown', {
            dice: luck.dice,
            mean: words().number(luck.meanFace, { maximumFractionDigits: 2 }),
          })}
        </p>
        {#each MEASURES.filter((measure) => luck[measure].rolls > 0) as measure (measure)}
          {const tally = $derived(luck[measure])}
          {const fortune = $derived(fortuneOf(tally))}
          <p class="measure">
            {t(`luck-${measure}`, {
              rolls: tally.rolls,
              rolled: tally.rolled,
              expected: words().number(tally.expected),
            })}
            <br /><b>{t(`luck-${fortune}`)}</b>
            {#if fortune !== 'ordinary'}{howOften(tally)}{/if}
          </p>
        {/each}
      </div>
    {/each}
  </div>
  <p class="faint note">{t('luck-caution')}</p>
</div>

<style>
  .sides {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(14rem, 100%), 1fr));
    gap: 0.8rem 1.2rem;
  }
  .sides > div {
    padding-left: 0.6rem;
    border-left: 3px solid var(--coat);
    overflow-wrap: anywhere;
  }
  .army {
    font-weight: 600;
    color: var(--coat);
  }
  .measure {
    margin-top: 0.35rem;
  }
  .note {
    margin-top: 0.7rem;
    font-size: 0.85rem;
  }
</style>
