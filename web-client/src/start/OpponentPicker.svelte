<script lang="ts">
  import { named, t } from '../words/language.svelte';
  import { BOTS, type Opponent } from './opponents';

  let { chosen = $bindable() }: { chosen: Opponent } = $props();
</script>

{#snippet option(opponent: Opponent, name: string, level: string)}
  <label class="card">
    <input type="radio" name="opponent" value={opponent} bind:group={chosen} />
    <b>{name}</b>
    <span class="level">{level}</span>
    <small class="faint">{t(`opponent-${opponent}-lead`)}</small>
  </label>
{/snippet}

<div class="picker" role="radiogroup" aria-label={t('start-opponent')}>
  <div class="bots">
    <p class="caption">{t('opponent-computer')}</p>
    {#each BOTS as bot (bot)}
      {@render option(bot, named('bot', bot), t(`opponent-${bot}-level`))}
    {/each}
  </div>
  <div>
    <p class="caption">{t('opponent-person')}</p>
    {@render option('friend', t('opponent-friend'), t('opponent-friend-level'))}
  </div>
</div>

<style>
  .picker {
    display: grid;
    gap: 0.8rem 2rem;
  }
  .picker > div {
    display: grid;
    grid-template-rows: auto 1fr;
    gap: 0.4rem 0.6rem;
  }
  p {
    grid-column: 1 / -1;
  }
  label {
    display: grid;
    grid-template-columns: auto auto 1fr;
    gap: 0.1rem 0.5rem;
    align-content: start;
    align-items: baseline;
    padding: 0.55rem 0.8rem;
    cursor: pointer;
  }
  label:hover {
    border-color: var(--ink);
  }
  label:has(:checked) {
    border-color: var(--ink);
    background: #f9e6b3;
    box-shadow: 0 0 0 1px var(--ink);
  }
  input {
    margin: 0;
  }
  b {
    font: 700 1.3rem / 1.15 var(--serif);
  }
  .level {
    justify-self: end;
    font-weight: 600;
  }
  small {
    grid-column: 2 / -1;
    font-size: 0.9rem;
  }
  @media (width >= 700px) {
    .bots {
      grid-template-columns: repeat(3, 1fr);
    }
  }
  @media (width >= 900px) {
    .picker {
      grid-template-columns: 3fr 1fr;
    }
  }
</style>
