<!-- Round each of a member's pages: the club's name, the way to the others, and the way out. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Account } from '../generated';
  import { Errand } from '../net/errand.svelte';
  import Page from '../ui/Page.svelte';
  import { named, t } from '../words/language.svelte';
  import { explain } from '../words/trouble';
  import { club } from './club.svelte';
  import { signOut } from './device';
  import { CLUB } from './links';

  const { me, page, children }: { me: Account; page: string; children: Snippet } = $props();
  const title = $derived(club.known?.name ?? t('club-unnamed'));
  const tabs = $derived(['', 'members', 'account', ...(me.role === 'owner' ? ['settings'] : [])]);
  const leaving = new Errand();
</script>

<Page {title}>
  <div class="row head">
    <h1><bdi>{title}</bdi></h1>
    <p class="faint"><bdi>{me.name}</bdi> · {named('club-role', me.role)}</p>
    <button
      class="button"
      aria-busy={leaving.busy}
      onclick={() => leaving.run(() => signOut(false))}
    >
      {t('club-sign-out')}
    </button>
  </div>
  {#if leaving.trouble}
    <p class="alarm" role="alert">{t('club-still-in')} {explain(leaving.trouble)}</p>
  {/if}
  <nav aria-label={t('club')}>
    {#each tabs as tab (tab)}
      <a href={tab ? `${CLUB}/${tab}` : CLUB} aria-current={tab === page ? 'page' : undefined}>
        {t(`club-tab-${tab || 'home'}`)}
      </a>
    {/each}
  </nav>
  <div class="club">{@render children()}</div>
</Page>

<style>
  .head {
    gap: 0.3rem 0.8rem;
    overflow-wrap: anywhere;
  }
  h1 {
    flex: 1 1 20rem;
    font-size: clamp(1.9rem, 5vw, 2.8rem);
    font-weight: 400;
  }
  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 0 clamp(0.8rem, 3vw, 1.6rem);
    margin: 0.6rem 0 1.5rem;
    border-bottom: 1px solid #b5a47c;
  }
  a {
    margin-bottom: -1px;
    padding: 0.6rem 0.1rem;
    border-bottom: 3px solid transparent;
    font-weight: 600;
    color: var(--faint);
    text-decoration: none;
  }
  a:hover,
  a[aria-current] {
    color: var(--ink);
  }
  a[aria-current] {
    border-color: var(--gold);
  }
  .club {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2rem;
  }
</style>
