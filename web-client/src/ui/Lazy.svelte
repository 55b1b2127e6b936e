<!-- A page whose code is fetched when it is first opened. -->
<script lang="ts" generics="Props extends Record<string, unknown>">
  import type { Component } from 'svelte';
  import { t } from '../words/language.svelte';
  import Notice from './Notice.svelte';
  import Page from './Page.svelte';

  type Module = { default: Component<Props> };
  const { page, props }: { page: Promise<Module>; props: NoInfer<Props> } = $props();
</script>

{#await page}
  <Page><Notice waiting text={t('loading')} /></Page>
{:then { default: Loaded }}
  <Loaded {...props} />
{:catch}
  <!-- A browser never asks again for a module that failed, and a newer server has other files. -->
  <Page><Notice text={t('trouble-unreachable')} retry={() => location.reload()} /></Page>
{/await}
