<!-- What the map's letters and numbers stand for, and what decides the battle. -->
<script lang="ts">
  import type { Scenario } from '../../generated';
  import { noteOn } from '../../table/terrain';
  import { local, named, t, words } from '../../words/language.svelte';
  import { letterOf } from './plan';

  const { scenario }: { scenario: Scenario } = $props();
  const { objectives, terrain, armies, cycles, points, weather } = $derived(scenario);
  const length = (value: number) => words().number(value, { maximumFractionDigits: 0 });
</script>

<div>
  <section>
    <h2 class="caption">{t('sheet-objectives')}</h2>
    <ul>
      {#each objectives as { name, at, radius, points, held }, index (index)}
        <li>
          <b>{letterOf(index)}. {local(name)}</b> · {t('table-points', { points })} ·
          {t('sheet-objective', { x: length(at[0]), y: length(at[1]), radius: length(radius) })}
          {#if held}· {t('sheet-held', { army: local(armies[held].name) })}{/if}
        </li>
      {/each}
    </ul>
    <p>
      {t('briefing-victory', { cycles: cycles ?? 0, ...points })}
      {#if armies.blue.exit || armies.red.exit}{t('sheet-saved', points)}{/if}
      {#if weather !== 'clear'}{t('briefing-weather', { weather: named('weather', weather) })}{/if}
    </p>
  </section>
  {#if terrain.length > 0}
    <section>
      <h2 class="caption">{t('sheet-ground')}</h2>
      <ul>
        {#each terrain.map(noteOn) as [name, facts], index (index)}
          <li><b>{index + 1}. <span>{name}</span></b>{facts}</li>
        {/each}
      </ul>
    </section>
  {/if}
</div>

<style>
  div {
    columns: 17rem 2;
    column-gap: 1.5rem;
  }
  section + section {
    margin-top: 0.6rem;
  }
  h2 {
    break-after: avoid;
  }
  li {
    break-inside: avoid;
  }
  span {
    display: inline-block;
  }
  span::first-letter {
    text-transform: uppercase;
  }
  p {
    margin-top: 0.3rem;
  }
</style>
