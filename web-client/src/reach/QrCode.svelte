<script lang="ts">
  import { encode } from 'uqr';
  import { t } from '../words/language.svelte';

  const { url }: { url: string } = $props();
  const { size, data } = $derived(encode(url, { ecc: 'M', border: 4 }));
  const path = $derived(
    data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<svg viewBox="0 0 {size} {size}" role="img" aria-label={t('link-code-of')}><path d={path} /></svg>

<style>
  /* Black on white, which every camera reads. */
  svg {
    justify-self: center;
    width: min(13rem, 100%);
    border: 1px solid var(--rule);
    background: #fff;
    shape-rendering: crispEdges;
    forced-color-adjust: none;
  }
</style>
