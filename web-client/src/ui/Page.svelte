<script lang="ts">
  import type { Snippet } from 'svelte';
  import { club } from '../club/club.svelte';
  import { CLUB, signInLink } from '../club/links';
  import icon from '../icon.svg';
  import { t } from '../words/language.svelte';
  import { focusOnArrival } from './focus';
  import LanguageSwitch from './LanguageSwitch.svelte';

  const { title, children }: { title?: string; children: Snippet } = $props();
  const { hash } = location;
  if (!club.known) club.check();
</script>

<svelte:head><title>{title ? `${title} · Tinfield` : 'Tinfield'}</title></svelte:head>

<header>
  <a class="home" href="#/"><img src={icon} alt="" />Tinfield</a>
  <a class="tool" href="#/rules">{t('rulebook')}</a>
  {#if club.me}
    <a class="tool" href={CLUB}>{t('club')}</a>
  {:else if club.known?.founded && !hash.startsWith(`${CLUB}/sign-in`)}
    {const isGoing = hash.length > 2 && !hash.startsWith(CLUB)}
    <a class="tool" href={signInLink(isGoing ? hash : CLUB)}>{t('club-sign-in')}</a>
  {/if}
  <LanguageSwitch />
</header>
<main tabindex="-1" {@attach focusOnArrival}>{@render children()}</main>

<style>
  header {
    display: flex;
    gap: min(0.6rem, 1vw);
    align-items: center;
    height: 3rem;
    padding: 0 max(1rem, 50vw - 36rem);
    color: var(--cream);
    background: var(--ink);
  }
  .home {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    margin-right: auto;
    font: 700 1.35rem var(--serif);
    text-decoration: none;
  }
  img {
    width: 1.6rem;
  }
  main {
    max-width: 74rem;
    margin: auto;
    padding: 2rem 1rem 4rem;
  }
</style>
