<script lang="ts">
  import { t } from '../words/language.svelte';

  type Props = { tabs: string[]; tab: string; show: (tab: string) => void };
  const { tabs, tab, show }: Props = $props();
  let list: HTMLElement;

  function onkeydown(event: KeyboardEvent) {
    const at = tabs.indexOf(tab);
    const goals: Record<string, number> = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      Home: 0,
      End: -1,
    };
    const goal = goals[event.key];
    if (goal === undefined || event.altKey) return;
    event.preventDefault();
    const next = list.querySelectorAll('button')[(goal + tabs.length) % tabs.length];
    next?.focus();
    next?.click();
  }
</script>

<div role="tablist" aria-label={t('atlas-tabs')} bind:this={list}>
  {#each tabs as name (name)}
    <button
      class="caption"
      role="tab"
      aria-selected={name === tab}
      aria-controls="campaign-panel"
      tabindex={name === tab ? 0 : -1}
      onclick={() => show(name)}
      {onkeydown}
    >
      {t(`atlas-tab-${name}`)}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    margin: 0.3rem 0 0.8rem;
    border-bottom: 1px solid var(--rule);
  }
  button {
    min-height: 2.5rem;
    padding: 0 clamp(0.5rem, 2vw, 1rem);
    font-size: 0.8rem;
  }
  button:hover,
  [aria-selected='true'] {
    color: var(--ink);
  }
  [aria-selected='true'] {
    box-shadow: inset 0 -3px var(--gold);
  }
</style>
