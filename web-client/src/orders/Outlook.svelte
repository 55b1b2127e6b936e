<!-- What the server foresees for one unit: its objection, or else its odds. -->
<script lang="ts">
  import { t } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import Chances from './Chances.svelte';
  import Objection from './Objection.svelte';
  import type { Planner } from './planner.svelte';

  type Props = { planner: Planner; narrator: Narrator; unit: number };
  const { planner, narrator, unit }: Props = $props();
  const objection = $derived(planner.objectionTo(unit));
  const forecast = $derived(planner.forecastOf(unit));

  /** Whom it is told to attack, or is fighting, or would fire on at will. */
  const target = $derived.by(() => {
    const own = planner.friend(unit);
    const told = (own ? planner.stepsOf(own) : []).map((it) => ('target' in it ? it.target : -1));
    const shots = forecast?.odds.map(({ test }) => test.target ?? -1) ?? [];
    return [...told, ...(own?.fighting ?? []), ...shots].find((id) => planner.isFoe(id));
  });
</script>

{#if objection}
  <Objection bar={objection.bar} {narrator} grave />
{:else}
  {#if forecast?.bar}<Objection bar={forecast.bar} {narrator} />{/if}
  {#if target !== undefined && !forecast?.bar && !planner.quarry}
    <p class="caption">{t('odds-against', { target: narrator.unit(target) })}</p>
    <Chances {planner} {narrator} {unit} {target} orders={planner.draft.shown} />
  {/if}
{/if}
