<!-- Tells a screen reader each result in brief, as it comes. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { bulletin } from '../log/bulletin';
  import { countOf } from '../log/numbers';
  import { t } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import type { Battle } from './session.svelte';

  const { battle, narrator }: { battle: Battle; narrator: Narrator } = $props();
  const known = untrack(() => countOf(battle.reports));
  const newest = $derived(countOf(battle.reports) > known && battle.reports.at(-1));
</script>

<p class="unseen" role="status" aria-label={t('log-news')}>
  {newest ? bulletin(newest, narrator) : ''}
</p>
