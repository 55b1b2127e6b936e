<!-- Orders that the server refuses, then those that it foresees will fail, then the usual slips. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import RuleLink from '../rules/RuleLink.svelte';
  import type { Table } from '../table/table.svelte';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';

  const { table, narrator }: { table: Table; narrator: Narrator } = $props();
  const { planner } = $derived(table);
  const { preview, warnings } = $derived(planner.draft);

  const bars = $derived(
    [
      ...preview.objections.map(({ unit, bar }) => ({ unit, bar, grave: true })),
      ...preview.forecasts.flatMap(({ unit, bar }) => (bar ? { unit, bar, grave: false } : [])),
      // The selected unit's own panel tells of these.
    ].filter(({ unit }) => planner.own(unit) && String(planner.selection) !== String(unit)),
  );
  const slips = $derived([
    ...bars.map(({ unit, bar, grave }) => ({
      unit,
      grave,
      rule: bar.rule,
      text: narrator.reason(bar),
    })),
    ...warnings
      .filter(({ unit }) => planner.own(unit))
      .map(({ unit, slip, other, rule }) => ({
        unit,
        grave: false,
        rule,
        text: t(`slip-${slip}`, { other: narrator.unitOfSide(other) }),
      })),
  ]);
  const isGrave = $derived(slips.some(({ grave }) => grave));
  const roomy = new MediaQuery('(width > 600px) and (height > 600px)');
</script>

{#if slips.length > 0}
  <details open={isGrave || (slips.length <= 2 && roomy.current)}>
    <summary class={{ alarm: isGrave }}>{t('slips', { count: slips.length })}</summary>
    <ul aria-label={t('commit-slips')}>
      {#each slips as { unit, text, rule, grave }, index (index)}
        <li>
          <button class={{ alarm: grave }} onclick={() => table.pick([unit])}>
            <Icon name="warning" /> <b>{narrator.unit(unit)}.</b>
            {text}
          </button>
          {#if planner.selection[0] === unit}<RuleLink {rule} />{/if}
        </li>
      {/each}
    </ul>
  </details>
{/if}

<style>
  ul {
    display: grid;
    gap: 0.2rem;
    max-height: 22dvh;
    padding-top: 0.2rem;
    overflow-y: auto;
    line-height: 1.25;
  }
  details {
    font-size: 0.87rem;
  }
  summary {
    font-weight: 600;
  }
</style>
