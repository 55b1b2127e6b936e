<!-- Tells a screen reader each result in brief, as it comes. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { bulletin } from '../log/bulletin';
  import { t } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import type { Battle } from './session.svelte';

  const { battle, narrator }: { battle: Battle; narrator: Narrator } = $props();
  const known = untrack(() => battle.reports.length);
  const newest = $derived(battle.reports.slice(known).at(-1));
</script>

<p class="unseen" role="status" aria-label={t('log-news')}>
  {newest ? bulletin(newest, narrator) : ''}
</p>
