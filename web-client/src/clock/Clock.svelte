<!-- The time left for this cycle's orders. A `long` one gives the deadline too. -->
<script lang="ts">
  import type { Sitter } from '../battle/sitter.svelte';
  import Icon from '../ui/Icon.svelte';
  import { t, words } from '../words/language.svelte';
  import { timeLeft } from './left';
  import { countdown, HOUR, instant } from './time';

  const { session, long = false }: { session: Sitter; long?: boolean } = $props();
  const { deadline, hold } = $derived(session.sitting.timing);
  const { language } = $derived(words());
  const time = $derived(session.battle?.opening && timeLeft(session.sitting));
  const due = $derived(deadline && t('clock-due', { at: instant(deadline, language) }));
</script>

{#if time}
  <span class={['clock', time.urgency, { held: hold }]} role="timer" aria-label={t('clock-left')}>
    <b title={due || t('clock-held')}>
      <Icon name={hold ? 'pause' : 'clock'} />
      {countdown(time.left, language)}
    </b>
    {#if hold}
      <span class="unseen">{t('clock-held')}</span>
    {:else if long && deadline && time.left > HOUR}
      <time datetime={new Date(deadline).toISOString()}>{due}</time>
    {/if}
  </span>
{/if}

<style>
  .clock {
    position: relative;
    font-variant-numeric: tabular-nums;
  }
  b {
    display: inline-block;
    padding: 0.05rem 0.35rem;
    border-radius: 3px;
    white-space: nowrap;
  }
  .held b {
    font-weight: 400;
  }
  .near b {
    color: var(--ink);
    background: #f5cf6e;
  }
  .last b {
    color: var(--cream);
    background: var(--alarm);
  }
</style>
