<script lang="ts">
  import type { Class } from '../generated';
  import { t } from '../words/language.svelte';

  const CLASSES: Class[] = ['A', 'B', 'C', 'D', 'E', 'F'];

  let { value = $bindable() }: { value: Class } = $props();
</script>

<label>
  <span class="caption">{t('alter-class')}</span>
  <select bind:value>
    {#each CLASSES as it (it)}<option value={it}>{it}</option>{/each}
  </select>
</label>
