<script lang="ts">
  import type { Sitter } from '../battle/sitter.svelte';
  import type { Refusal } from '../generated';
  import { t } from '../words/language.svelte';
  import { explain } from '../words/trouble';
  import { player } from './name.svelte';
  import NameField from './NameField.svelte';

  const { session }: { session: Sitter } = $props();
  const known = $derived(session.seated(session.seat.seat)?.name ?? '');
  let written = $derived(known);
  let refusal = $state.raw<Refusal>();

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const name = written.trim();
    refusal = await session.attempt({ type: 'act', deed: { do: 'rename', name: name || null } });
    if (!refusal) player.written = name;
  }
</script>

<form class="row" {onsubmit}>
  <NameField bind:value={written} />
  <button class="button">{t('own-name-save')}</button>
</form>
{#if refusal}<p class="alarm" role="alert">{explain(refusal)}</p>{/if}
