<!-- The first stops of the Tab key, which lead past the army list and the log. -->
<script lang="ts">
  import { t } from '../words/language.svelte';

  type Props = { parts: string[]; go: (part: string) => void };
  const { parts, go }: Props = $props();
</script>

<div>
  {#each parts as part (part)}
    <button class="button large" onclick={() => go(part)}>{t(`skip-to-${part}`)}</button>
  {/each}
</div>

<style>
  div {
    position: fixed;
    z-index: 5;
    top: 0.3rem;
    left: 0.3rem;
    display: flex;
    gap: 0.3rem;
  }
  div:not(:focus-within) {
    translate: 0 -5rem;
  }
</style>
