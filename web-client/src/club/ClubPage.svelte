<!-- The club's pages. Whoever is not signed in is asked to, and is then shown what he came for. -->
<script lang="ts">
  import { troubleOf } from '../net/api';
  import { tokenIn } from '../net/links';
  import Later from '../ui/Later.svelte';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import { t, withWords } from '../words/language.svelte';
  import { explain } from '../words/trouble';
  import Account from './Account.svelte';
  import { club } from './club.svelte';
  import Frame from './Frame.svelte';
  import Home from './Home.svelte';
  import LinkPage from './LinkPage.svelte';
  import Members from './members/Members.svelte';
  import Settings from './Settings.svelte';
  import SignIn from './SignIn.svelte';

  const { route }: { route: string[] } = $props();
  const [page = '', ...rest] = $derived(route);
  let asked = $state.raw(club.refresh());
  const { me } = $derived(club);

  $effect(() => {
    if (page === 'sign-in' && me) location.replace(`#/${rest.join('/') || 'club'}`);
  });
</script>

<!-- He may have signed out, or in, in another tab. -->
<svelte:document onvisibilitychange={() => document.hidden || club.check()} />

{#await asked}
  <Page><Notice waiting text={t('loading')} /></Page>
{:then}
  {#if page === 'join' || page === 'reset'}
    <LinkPage token={tokenIn(rest[0])} />
  {:else if !club.known?.founded}
    <Page><Notice text={t('club-unfounded')} /></Page>
  {:else if !me || page === 'sign-in'}
    <SignIn />
  {:else}
    {#key me.id}
      <Frame {me} {page}>
        {#if page === ''}
          <Home {me} />
        {:else if page === 'account'}
          <Account {me} />
        {:else if page === 'members'}
          <Members {me} />
        {:else if page === 'settings' && me.role === 'owner'}
          <Settings known={club.known} />
        {:else if page === 'new-campaign' && me.role !== 'member'}
          <Later
            part={withWords(
              import('./founding/NewCampaign.svelte'),
              'founding',
              'editor',
              'defects',
              'campaign-refusals',
            )}
            props={{}}
          />
        {:else}
          {const isKnown = $derived(page === 'settings' || page === 'new-campaign')}
          <Notice text={t(isKnown ? 'trouble-not-your-role' : 'page-unknown')} />
        {/if}
      </Frame>
    {/key}
  {/if}
{:catch error}
  <Page><Notice text={explain(troubleOf(error))} retry={() => (asked = club.refresh())} /></Page>
{/await}
