<!-- The dark strip over a table: the way home, the battle's name, and whatever its screen adds. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { campaignLink } from '../club/links';
  import icon from '../icon.svg';
  import { t } from '../words/language.svelte';

  /** A battle of a `campaign` has that for its home. */
  type Props = { title: string; campaign?: string | null; children: Snippet };
  const { title, campaign, children }: Props = $props();
  const home = $derived(t(campaign ? 'club-to-campaign' : 'to-start'));
</script>

<div class="bar">
  <a href={campaign ? campaignLink(campaign) : '#/'} title={home}><img src={icon} alt={home} /></a>
  <h1>{title}</h1>
  {@render children()}
</div>

<style>
  .bar {
    display: flex;
    flex-wrap: var(--wrap, nowrap);
    gap: 0 var(--gap, 0.9rem);
    align-items: center;
    min-height: 3rem;
    padding: 0 0.7rem;
    white-space: nowrap;
    color: var(--paper);
    background: var(--ink);
  }
  img {
    display: block;
    width: 1.6rem;
  }
  h1 {
    overflow: hidden;
    font-size: 1.35rem;
    text-overflow: ellipsis;
  }
  @media (width < 900px) {
    .bar {
      column-gap: 0.5rem;
      font-size: 0.9rem;
    }
    h1 {
      font-size: 1.15rem;
    }
  }
</style>
