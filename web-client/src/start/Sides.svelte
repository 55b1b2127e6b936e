<!-- The buttons that begin a battle, as it has been set up. -->
<script lang="ts">
  import type { Scenario, Side } from '../generated';
  import { Errand } from '../net/errand.svelte';
  import { player } from '../team/name.svelte';
  import { local, named, t } from '../words/language.svelte';
  import { explain } from '../words/trouble';
  import { begin } from './begin';
  import { setup } from './setup.svelte';

  /** `name` is what the server knows it by, if that is not its own. */
  const { scenario, name = scenario.name }: { scenario: Scenario; name?: string } = $props();
  const { opponent, isUmpired, clock, players } = $derived(setup);
  const sides: (Side | null)[] = $derived(isUmpired ? [null] : ['blue', 'red']);
  const errand = new Errand();
  const against = $derived.by(() => {
    if (isUmpired) return t('against-nobody');
    const whom =
      opponent === 'friend'
        ? t('against-friend')
        : t('against-bot', { bot: named('bot', opponent) });
    return setup.isPlain ? whom : `${whom} · ${t('terms-chosen')}`;
  });

  async function fight(side: Side | null) {
    location.assign(await begin(name, side, opponent, { clock, players, name: player.name }));
  }
</script>

<div>
  {#each sides as side (side)}
    <button
      class="button large {side}"
      aria-busy={errand.busy}
      onclick={() => errand.run(() => fight(side))}
    >
      {side ? t('start-command', { army: local(scenario.armies[side].name) }) : t('start-umpire')}
    </button>
  {/each}
</div>
{#if errand.trouble}
  <p class="alarm" role="alert">{explain(errand.trouble)}</p>
{:else}
  <small class="faint">{against}</small>
{/if}

<style>
  div {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 0.5rem;
  }
  .button {
    padding-inline: 0.4rem;
    border-color: var(--coat, var(--ink));
    color: var(--coat, var(--ink));
  }
  .button:hover,
  .button:focus-visible {
    color: var(--cream);
    background: var(--coat, var(--ink));
  }
  small {
    text-align: center;
  }
</style>
