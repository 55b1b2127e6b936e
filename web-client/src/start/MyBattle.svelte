<!-- One battle among "My battles": whose turn it is, and how long he has. -->
<script lang="ts">
  import { timeLeft } from '../clock/left';
  import { countdown, instant, localeOf } from '../clock/time';
  import type { Summary } from '../generated';
  import { battleLink } from '../net/seats';
  import Icon from '../ui/Icon.svelte';
  import { local, named, t, words } from '../words/language.svelte';
  import { isTurn, standingOf } from './standing';

  const { summary }: { summary: Summary } = $props();
  const { headline, side, sitting, company } = $derived(summary);
  const awaited = $derived(isTurn(summary));
  const { title, armies, cycle, cycles, at, outcome } = $derived(headline);
  const { language } = $derived(words());
  const { deadline } = $derived(sitting.timing);
  const time = $derived(!outcome && deadline && timeLeft(sitting));
  const others = $derived(
    sitting.seats.flatMap((it) => (it.side && it.side !== side && it.name) || []).join(', '),
  );
</script>

<a class="card {side}" href={battleLink(summary)}>
  <h3>{local(title)}</h3>
  <b class={{ awaited }}>{t(`standing-${standingOf(summary)}`)}</b>
  <p>
    {side ? local(armies[side]) : t('standing-umpire')} ·
    {t('cycle-of', { cycle, cycles: cycles ?? 0 })}
    {#if side && sitting.terms.umpire}· {t('standing-umpired')}{/if}
  </p>
  {#if time && deadline}
    <p class={['when', { alarm: awaited && time.urgency !== 'calm' }]}>
      <Icon name="clock" />
      {countdown(time.left, language)} · {instant(deadline, language)}
    </p>
  {/if}
  <p class="faint when">
    {new Date(at).toLocaleString(localeOf(language), { dateStyle: 'medium', timeStyle: 'short' })}
    {#if company?.enemy_bot}
      · {t('against-bot', { bot: named('bot', company.enemy_bot) })}
    {:else if others}
      · {others}
    {/if}
  </p>
</a>

<style>
  a {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.2rem 0.8rem;
    align-content: start;
    align-items: baseline;
    height: 100%;
    padding: 0.7rem 0.9rem;
    border-left: 4px solid var(--coat, var(--gold));
    overflow-wrap: anywhere;
    text-decoration: none;
  }
  a:hover {
    box-shadow: var(--lift);
  }
  p {
    grid-column: 1 / -1;
  }
  .when {
    font-size: 0.85rem;
  }
  b {
    justify-self: end;
    font-size: 0.9rem;
  }
  .awaited {
    padding: 0 0.4rem;
    border-radius: 3px;
    background: #f5d88d;
  }
</style>
