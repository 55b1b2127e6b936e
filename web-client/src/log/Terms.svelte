<!-- What is added to a roll, and what it needs. House modifiers of a printed roll are marked. -->
<script lang="ts">
  import type { Modifier, Test } from '../generated';
  import { named, t, words } from '../words/language.svelte';

  const { test, totals = [] }: { test: Test; totals?: number[] } = $props();

  const terms = $derived.by(() => {
    const term = ([factor, value]: Modifier) =>
      t('roll-modifier', { value: words().signed(value), factor: named('factor', factor) })
        // A number stays on the line of what it is for.
        .replace(' ', '\u00a0');
    const isOurs = ([, , origin]: Modifier) => origin === 'house' && origin !== test.origin;
    const terms = test.modifiers.filter((it) => !isOurs(it)).map(term);
    const ours = test.modifiers.filter(isOurs).map(term);
    if (ours.length > 0) terms.push(t('log-house', { terms: ours.join(', '), count: ours.length }));
    if (test.courage) terms.unshift(t('roll-courage', { value: words().signed(test.courage) }));
    if (terms.length && totals.length) terms.push(t('roll-total', { total: totals.join(' / ') }));
    if (typeof test.needs === 'number') {
      terms.push(t(test.sure_on_six ? 'roll-needs-or-six' : 'roll-needs', { needs: test.needs }));
    }
    return terms;
  });
</script>

{terms.join(', ')}
