<script lang="ts">
  import type { Side } from '../generated';
  import Icon from '../ui/Icon.svelte';
  import { save } from '../ui/save';
  import { t } from '../words/language.svelte';
  import { keptReceipts } from './receipts';

  const { battle, side }: { battle: string; side: Side } = $props();

  function download() {
    const text = `${JSON.stringify(keptReceipts(battle, side))}\n`;
    const name = `tinfield-${battle.slice(0, 8)}-${side}-receipts.json`;
    save(name, new Blob([text], { type: 'application/json' }));
  }
</script>

{#if keptReceipts(battle, side)}
  <button class="button" onclick={download}><Icon name="download" /> {t('receipts-save')}</button>
{/if}
