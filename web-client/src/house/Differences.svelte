<!-- How a scenario's rules differ from the standard book. -->
<script lang="ts">
  import type { Difference, Scenario } from '../generated';
  import { json, post, troubleOf } from '../net/api';
  import { t, words } from '../words/language.svelte';
  import { explain } from '../words/trouble';
  import Table from './Table.svelte';

  const { scenario }: { scenario: Scenario } = $props();
  /** They are the server's to read, and have no type here. */
  const rules = $derived('rules' in scenario ? scenario.rules : undefined);
  const language = $derived(words().language);
  const ask = () => json<Difference[]>(`house-rules?language=${language}`, post({ rules }));
  let asked = $derived(ask());
</script>

{#await asked}
  <p class="faint" role="status">{t('loading')}</p>
{:then differences}
  <Table {differences} />
{:catch error}
  <p class="alarm" role="alert">{explain(troubleOf(error))}</p>
  <p><button class="button" onclick={() => (asked = ask())}>{t('try-again')}</button></p>
{/await}
