<!-- How a scenario's rules differ from the standard book. -->
<script lang="ts">
  import type { Scenario } from '../generated';
  import { troubleOf } from '../net/api';
  import { t, words } from '../words/language.svelte';
  import { explain } from '../words/trouble';
  import { differencesOf } from './api';
  import Table from './Table.svelte';

  const { scenario }: { scenario: Scenario } = $props();
  const language = $derived(words().language);
  const ask = () => differencesOf(scenario, language);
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
