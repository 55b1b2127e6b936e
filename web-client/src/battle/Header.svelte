<script lang="ts">
  import Seal from '../dice/Seal.svelte';
  import type { View } from '../generated';
  import { reading } from '../rules/reading.svelte';
  import Presence from '../team/Presence.svelte';
  import LanguageSwitch from '../ui/LanguageSwitch.svelte';
  import Later from '../ui/Later.svelte';
  import { local, named, t } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import Bar from './Bar.svelte';
  import Menu from './Menu.svelte';
  import type { Panes } from './panes.svelte';
  import { part } from './parts';
  import { pointsOf } from './score';
  import type { Battle, Session } from './session.svelte';

  /** The `view` is that of the table, which may be playing an earlier cycle. */
  type Props = { session: Session; battle: Battle; view: View; panes: Panes; narrator: Narrator };
  const { session, battle, view, panes, narrator }: Props = $props();
  const { scenario } = $derived(battle);
  const { enemy_joined, enemy_bot, enemy_committed } = $derived(session.company);
  const enemy = $derived(!enemy_joined ? 'absent' : enemy_committed ? 'ready' : 'thinking');
  const status = $derived.by(() => {
    if (view.outcome) return t('enemy-over');
    return enemy_bot
      ? t(`enemy-bot-${enemy}`, { bot: named('bot', enemy_bot) })
      : t(`enemy-${enemy}`);
  });
  const isTimed = $derived(session.isTimed);
</script>

<header>
  <Bar title={local(scenario.title)} campaign={session.sitting.campaign}>
    <b>{t('cycle-of', { cycle: view.cycle, cycles: scenario.cycles ?? 0 })}</b>
    {#if scenario.weather !== 'clear'}
      <button class="weather" onclick={() => (reading.rule = 'shoot.weather')}>
        {named('weather', scenario.weather)}
      </button>
    {/if}
    <span class="score" title={t('score-points')}>
      <span class="army">{narrator.army('blue')}</span>
      <b class="blue">{pointsOf(view.score.blue)}</b>
      <b class="red">{pointsOf(view.score.red)}</b>
      <span class="army">{narrator.army('red')}</span>
    </span>
    <span class="enemy {enemy}" role="status">{status}</span>
    {#if isTimed}
      <span class="clock">
        <Later part={part(import('../clock/Clock.svelte'))} props={{ session }} />
      </span>
    {/if}
    {#if session.hasCompany}
      <button
        class="tool company"
        title={t('menu-players')}
        aria-label={t('menu-players')}
        onclick={() => (panes.dialog = 'players')}
      >
        {#each session.sitting.seats.toSorted( (a, b) => (a.side ?? 'z').localeCompare(b.side ?? 'z') ) as seated (seated.seat)}
          <Presence {seated} here={session.present.includes(seated.seat)} />
        {/each}
      </button>
    {/if}
    <span class="seal">
      <Seal seat={session.seat} {battle} verdicts={session.verdicts} wallet={session.wallet} />
    </span>
    <span class="language"><LanguageSwitch /></span>
    <Menu {session} {battle} {panes} />
  </Bar>
</header>

<style>
  header {
    grid-area: header;
    --gap: 1.1rem;
  }
  .score {
    display: flex;
    gap: 0.3rem;
    margin: auto;
  }
  .score b {
    min-width: 2rem;
    border-radius: 3px;
    text-align: center;
    background: var(--coat);
    box-shadow: 0 0 0 1px rgb(255 255 255 / 0.25);
  }
  .company {
    gap: 0.2rem;
  }
  .company :global(.blue) {
    --lamp: #8fb0ea;
  }
  .company :global(.red) {
    --lamp: #f0917a;
  }
  .company :global(.umpire) {
    --lamp: var(--paper);
  }
  .seal {
    --good: #a9d3a4;
  }
  .seal > :global(button) {
    min-width: 2rem;
    height: 2.5rem;
    text-align: center;
  }
  .weather {
    color: #cdbf9f;
    text-decoration: underline dotted;
  }
  .army {
    padding: 0 0.2rem;
  }
  .enemy {
    overflow: hidden;
    text-overflow: ellipsis;
    color: #cdbf9f;
  }
  .ready {
    font-weight: 600;
    color: #f5cf6e;
  }
  @media (width < 900px) {
    .weather,
    .company,
    .language {
      display: none;
    }
  }
  /* What there is no room for is left to screen readers. */
  @media (width < 1200px) {
    .seal > :global(button > span) {
      position: absolute;
      top: 0;
      right: 0;
      clip-path: inset(50%);
    }
  }
  @media (width < 900px) {
    .army {
      position: absolute;
      left: 0;
      clip-path: inset(50%);
    }
  }
  @media (width < 700px) {
    .clock {
      display: none;
    }
    .enemy {
      max-height: 2.2em;
      font-size: 0.8rem;
      line-height: 1.1;
      text-align: right;
      white-space: normal;
    }
    header :global(h1) {
      position: absolute;
      left: 0;
      max-width: 100%;
      clip-path: inset(50%);
    }
  }
</style>
