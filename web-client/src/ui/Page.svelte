<script lang="ts">
  import type { Snippet } from 'svelte';
  import icon from '../icon.svg';
  import { t } from '../words/language.svelte';
  import { focusOnArrival } from './focus';
  import LanguageSwitch from './LanguageSwitch.svelte';

  const { title, children }: { title?: string; children: Snippet } = $props();
</script>

<svelte:head><title>{title ? `${title} · Tinfield` : 'Tinfield'}</title></svelte:head>

<header>
  <a class="home" href="#/"><img src={icon} alt="" />Tinfield</a>
  <a class="tool" href="#/rules">{t('rulebook')}</a>
  <LanguageSwitch />
</header>
<main tabindex="-1" {@attach focusOnArrival}>{@render children()}</main>

<style>
  header {
    display: flex;
    gap: 0.6rem;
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
