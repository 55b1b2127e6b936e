<!-- A part of a page whose code is fetched only if it is needed. -->
<script lang="ts" generics="Props extends object">
  import type { Component } from 'svelte';
  import { t } from '../words/language.svelte';

  type Module = { default: Component<Props> };
  const { part, props }: { part: Promise<Module>; props: NoInfer<Props> } = $props();
</script>

{#await part then { default: Loaded }}
  <Loaded {...props} />
{:catch}
  <p class="card row" role="alert">
    {t('trouble-unreachable')}
    <button class="button" onclick={() => location.reload()}>{t('try-again')}</button>
  </p>
{/await}

<style>
  p {
    padding: 0.5rem 0.8rem;
  }
</style>
