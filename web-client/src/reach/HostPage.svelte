<!-- Where the link that the server prints leads. It makes this browser the host's. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { remember } from '../net/storage';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import { t } from '../words/language.svelte';
  import Guide from './Guide.svelte';
  import { addresses, HOST_KEY } from './reach.svelte';

  const { path }: { path: string[] } = $props();
  const [key = '', part] = untrack(() => path);
  const leave = () => location.replace('#/');

  if (/^[0-9a-f]{32}$/.test(key)) remember(HOST_KEY, key);
  if (part !== 'address') leave();
</script>

<Page>
  {#await addresses.refresh()}
    <Notice waiting text={t('loading')} />
  {:then}
    {#if addresses.known?.is_host}
      <Guide hash="" onclose={leave} />
    {:else}
      <Notice text={t(addresses.known ? 'trouble-not-host' : 'trouble-unreachable')} />
    {/if}
  {/await}
</Page>
