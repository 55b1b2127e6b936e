<!-- A campaign's page, until the campaign has come. -->
<script lang="ts">
  import { signInLink } from '../club/links';
  import { troubleOf } from '../net/api';
  import { tokenIn } from '../net/links';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import { t } from '../words/language.svelte';
  import { explainIn } from './refusals';
  import Screen from './Screen.svelte';
  import { Season } from './season.svelte';

  const { route }: { route: string[] } = $props();

  async function open() {
    try {
      return await Season.open(tokenIn(route[0]));
    } catch (error) {
      if (troubleOf(error).code === 'signed-out') location.replace(signInLink(location.hash));
      throw error;
    }
  }
  let opening = $state.raw(open());
</script>

{#await opening}
  <Page><Notice waiting text={t('loading-battle')} /></Page>
{:then season}
  <Screen {season} first={route[1]} />
{:catch error}
  {const trouble = $derived(troubleOf(error))}
  <Page>
    {#if trouble.code === 'not-found' || trouble.code === 'malformed'}
      <Notice text={t('atlas-unknown')} />
    {:else}
      <Notice text={explainIn(undefined, trouble)} retry={() => (opening = open())} />
    {/if}
  </Page>
{/await}
