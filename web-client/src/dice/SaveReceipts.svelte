<script lang="ts">
  import type { Side } from '../generated';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../words/language.svelte';
  import { keptReceipts } from './receipts';

  const { battle, side }: { battle: string; side: Side } = $props();

  function save() {
    const text = `${JSON.stringify(keptReceipts(battle, side))}\n`;
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
    link.download = `tinfield-${battle.slice(0, 8)}-${side}-receipts.json`;
    link.click();
    URL.revokeObjectURL(link.href);
  }
</script>

{#if keptReceipts(battle, side)}
  <button class="button" onclick={save}><Icon name="download" /> {t('receipts-save')}</button>
{/if}
