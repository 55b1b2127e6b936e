<script lang="ts">
  import type { Side } from '../generated';
  import HouseNotice from '../house/HouseNotice.svelte';
  import RuleLink from '../rules/RuleLink.svelte';
  import Icon from '../ui/Icon.svelte';
  import { local, named, t } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';

  const { narrator, side }: { narrator: Narrator; side: Side } = $props();
  const { armies, objectives, cycles, points, weather } = $derived(narrator.scenario);
</script>

<p class="prose">{local(armies[side].briefing)}</p>
<ul>
  {#each objectives as objective (objective)}
    <li>
      <Icon name="flag" />
      {local(objective.name)}
      <span class="faint">· {t('table-points', { points: objective.points })}</span>
    </li>
  {/each}
</ul>
{#if weather !== 'clear'}
  <p>
    {t('briefing-weather', { weather: named('weather', weather) })}
    <RuleLink rule="shoot.weather" />
  </p>
{/if}
<p class="faint">
  {t('briefing-victory', { cycles: cycles ?? 0, ...points })}
  {#if armies[side].exit}{t('briefing-saved', points)}{/if}
  <RuleLink rule="battle.end" />
</p>
<HouseNotice scenario={narrator.scenario} />
