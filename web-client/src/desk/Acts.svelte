<!-- Buttons that open the dialogs of some acts. -->
<script lang="ts">
  import { t } from '../words/language.svelte';
  import type { Matter } from './matters';

  const { matters, onact }: { matters: Matter[]; onact: (matter: Matter) => void } = $props();
</script>

{#each matters as matter (matter.act)}
  <button class="button" onclick={() => onact(matter)}>{t(`desk-act-${matter.act}`)}…</button>
{/each}
