<script lang="ts">
  import { seatName } from '../net/seats';
  import Icon from '../ui/Icon.svelte';
  import { save } from '../ui/save';
  import { t } from '../words/language.svelte';
  import { keptReceipts, type Holding } from './receipts';

  const { seat }: { seat: Holding } = $props();

  function download() {
    const text = `${JSON.stringify(keptReceipts(seat))}\n`;
    const name = `tinfield-${seat.battle.slice(0, 8)}-${seatName(seat).split('/')[1]}-receipts.json`;
    save(name, new Blob([text], { type: 'application/json' }));
  }
</script>

{#if keptReceipts(seat)}
  <button class="button" onclick={download}><Icon name="download" /> {t('receipts-save')}</button>
{/if}
