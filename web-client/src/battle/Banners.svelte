<!-- Over the table: what is wrong, what has happened, and what is offered. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Later from '../ui/Later.svelte';
  import type { Narrator } from '../words/narrator';
  import type { Panes } from './panes.svelte';
  import { part } from './parts';
  import type { Battle, Session } from './session.svelte';
  import Trouble from './Trouble.svelte';

  interface Props {
    session: Session;
    battle: Battle;
    panes: Panes;
    narrator: Narrator;
    children: Snippet;
  }

  const { session, battle, panes, narrator, children }: Props = $props();
  const { sitting, notices, declined } = $derived(session);
  const isPlain = $derived(
    !session.hasCompany &&
      sitting.terms.clock.kind === 'none' &&
      sitting.proposals.length + notices.length === 0 &&
      !declined &&
      battle.reports.at(-1)?.closing !== 'restore',
  );
  /** There is nothing to tell before anybody has come. */
  const isAlone = $derived(sitting.seats.filter(({ tenure }) => tenure > 0).length < 2);
</script>

<div class="banners">
  <Trouble {session} {narrator} />
  {#if !isPlain && !isAlone}
    <Later
      part={part(import('../accord/Affairs.svelte'))}
      props={{ session, battle, panes, narrator }}
    />
  {/if}
  {@render children()}
</div>

<style>
  .banners {
    position: absolute;
    inset: 0.6rem 0.6rem auto;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
    justify-items: center;
    pointer-events: none;
  }
</style>
