<!-- All that a battle is fought from on a real table: the field on one page, and the armies after it. -->
<script lang="ts">
  import { SIDES } from '../../armies';
  import type { Season } from '../../campaign/season.svelte';
  import type { CampaignSheet, Side } from '../../generated';
  import Table from '../../house/Table.svelte';
  import { local, t, useBook } from '../../words/language.svelte';
  import { listed } from '../words';
  import Army from './Army.svelte';
  import Battlefield from './Battlefield.svelte';
  import Key from './Key.svelte';
  import { armyName, linesOf } from './muster';

  const { season, sheet, commanders }: CampaignSheet & { season: Season } = $props();
  const { names, setting } = $derived(season);
  const { battle, scenario } = $derived(sheet);
  const differences = $derived(
    setting.house_rules['fixture' in battle.site ? battle.site.fixture : 0] ?? [],
  );
  useBook(() => scenario.rulebook);

  const army = (side: Side) => armyName(names, sheet, side);
  const commanderOf = (unit: number) => commanders[unit] ?? t('desk-bot');
  const playersOf = (side: Side) =>
    listed([...new Set(linesOf(scenario, side).map(({ unit }) => commanderOf(unit)))]);
</script>

<article class="battle-sheet">
  <header>
    <p class="caption">{local(names.campaign.title)} · {names.turn(battle.turn)}</p>
    <h1>{t('desk-battle', { number: battle.number + 1, site: names.site(battle.site) })}</h1>
    <p>
      {t(battle.defended ? 'sheet-attack' : 'desk-against', {
        blue: army('blue'),
        red: army('red'),
      })} · {t(`sheet-book-${scenario.rulebook}`)}
      {#if !battle.open}· <b>{t('sheet-closed')}</b>{/if}
    </p>
  </header>
  <Battlefield {scenario} />
  <Key {scenario} />
  {#if differences.length > 0}
    <section>
      <h2 class="caption">{t('house-rules')}</h2>
      <Table {differences} />
    </section>
  {/if}

  <section class="result">
    <h2 class="caption">
      {t('sheet-result')} · {t('sheet-number', { number: battle.number + 1 })}
    </h2>
    <p class="row choices">
      {#each SIDES as side (side)}<span>{t('sheet-victory', { army: army(side) })}</span>{/each}
      <span>{t('sheet-draw')}</span>
    </p>
    <p class="faint">{t('sheet-how')}</p>
  </section>
  {#each SIDES as side (side)}
    {const retreat = $derived(battle.retreats[side])}
    <section class={side}>
      <h2 class="army">{army(side)} <small>{playersOf(side)}</small></h2>
      {#if retreat}
        <p class="retreat">
          {t(retreat.blocked ? 'sheet-cut-off' : 'sheet-retreat', { to: names.place(retreat.to) })}
        </p>
      {/if}
      <Army {scenario} {side} {commanderOf} />
    </section>
  {/each}
  <footer>
    {#each SIDES as side (side)}<p>{t('sheet-signed', { army: army(side) })}</p>{/each}
  </footer>
</article>

<style>
  article {
    max-width: 210mm;
    margin: auto;
    padding: min(12mm, 3vw);
    background: white;
    box-shadow: var(--lift);
  }
  article > :global(* + *) {
    margin-top: 0.7rem;
  }
  h1 {
    font-size: 1.9rem;
    overflow-wrap: anywhere;
  }
  h2,
  .retreat {
    break-after: avoid;
  }
  section:has(.army) {
    overflow-x: auto;
  }
  .army {
    border-bottom: 2px solid var(--coat);
    font-size: 1.35rem;
    color: var(--coat);
  }
  small {
    margin-left: 0.5rem;
    font:
      1rem 'Source Sans 3',
      sans-serif;
    color: var(--ink);
  }
  .result {
    padding: 0.4rem 0.7rem;
    border: 1px solid var(--ink);
    break-before: page;
  }
  .choices {
    gap: 0.2rem 1.5rem;
    margin: 0.2rem 0;
    font-weight: 600;
  }
  .choices span::before {
    content: '';
    display: inline-block;
    width: 4mm;
    height: 4mm;
    margin-right: 0.4em;
    border: 1px solid var(--ink);
    vertical-align: middle;
  }
  footer {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 2rem;
    padding-top: 8mm;
    break-inside: avoid;
  }
  footer p {
    border-top: 1px solid var(--ink);
    font-size: 0.85rem;
  }
  @media print {
    :global(:root:has(.battle-sheet)) {
      font-size: 9.5pt;
      background: none;
    }
    :global(body:has(.battle-sheet) header:has(+ main)) {
      display: none;
    }
    :global(main:has(> .battle-sheet)) {
      padding: 0 !important;
    }
    article {
      max-width: none;
      padding: 0;
      box-shadow: none;
    }
    section:has(.army) {
      overflow: visible;
    }
  }
  @page {
    margin: 12mm;
  }
</style>
