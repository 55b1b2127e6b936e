<!-- The bots fight the draft, and the balance is shown with how little of it is known. -->
<script lang="ts">
  import type { Proportion } from '../../generated';
  import { BOTS } from '../../start/opponents';
  import Icon from '../../ui/Icon.svelte';
  import { named, t, words } from '../../words/language.svelte';
  import { explain } from '../../words/trouble';
  import { useEditor } from '../editor.svelte';
  import type { Trial } from '../trial.svelte';
  import { nameOfSide } from '../wording';

  const { trial = $bindable() }: { trial: Trial } = $props();
  const editor = useEditor();
  const { balance, asked, isRunning } = $derived(trial);
  const isFaulty = $derived(editor.remarks.length > 0);
  const percent = (share: number) =>
    words().number(share, { style: 'percent', maximumFractionDigits: 0 });

  function toggle() {
    if (isRunning) trial.stop();
    else if (!isFaulty) void trial.run(editor.draft);
  }
</script>

{#snippet row(name: string, side: string, { count, low, high }: Proportion, of: number)}
  <li class={side}>
    <b>{name}</b>
    <span>{t('editor-test-share', { count, low: percent(low), high: percent(high) })}</span>
    <div class="scale" aria-hidden="true">
      <i style:left="{100 * low}%" style:right="{100 - 100 * high}%"></i>
      <u style:left="{(100 * count) / of}%"></u>
    </div>
  </li>
{/snippet}

<p class="faint">{t('editor-test-lead')}</p>
<div class="row">
  <label>
    {t('editor-test-bot')}
    <select bind:value={trial.bot}>
      {#each BOTS as bot (bot)}<option value={bot}>{named('bot', bot)}</option>{/each}
    </select>
  </label>
  <label>
    {t('editor-test-battles')}
    <select bind:value={trial.battles}>
      {#each [10, 40, 100, 400] as count (count)}<option value={count}>{count}</option>{/each}
    </select>
  </label>
</div>
<button
  class={['button large', { primary: !isFaulty }]}
  aria-disabled={isFaulty && !isRunning}
  onclick={toggle}
>
  <Icon name={isRunning ? 'stop' : 'dice'} />{t(isRunning ? 'editor-test-stop' : 'editor-test-run')}
</button>
{#if isFaulty && !isRunning}<p class="faint">{t('editor-mend-first')}</p>{/if}
{#if trial.trouble}<p class="alarm" role="alert">{explain(trial.trouble)}</p>{/if}

{#if asked && balance}
  {const { battles, wins, draws, favoured, cycle } = $derived(balance)}
  {const fought = $derived(t('editor-test-fought', { battles, of: asked.battles }))}
  {#if isRunning}<progress aria-label={fought} max={asked.battles} value={battles}></progress>{/if}
  <p>
    {fought}{#if isRunning && cycle}&nbsp;· {t('cycle', { cycle })}{/if}
  </p>
  {#if battles > 0}
    <ul class="stack">
      {@render row(nameOfSide(asked.draft, 'blue'), 'blue', wins.blue, battles)}
      {@render row(nameOfSide(asked.draft, 'red'), 'red', wins.red, battles)}
      {@render row(t('editor-test-draws'), '', draws, battles)}
    </ul>
    <p class="faint">
      {t('editor-test-means', {
        cycles: words().number(balance.mean_cycles),
        blue: words().number(balance.mean_losses.blue),
        red: words().number(balance.mean_losses.red),
      })}
    </p>
  {/if}
  <div class="stack" role="status">
    {#if !isRunning && battles > 0}
      <p class="prose">
        {favoured
          ? t('editor-test-favoured', { army: nameOfSide(asked.draft, favoured) })
          : t(draws.low > 0.5 ? 'editor-test-drawn' : 'editor-test-even')}
      </p>
    {/if}
    {#if balance.end === 'out-of-time'}<p>{t('editor-test-late')}</p>{/if}
    {#if asked.draft !== editor.draft}<p class="alarm">{t('editor-test-stale')}</p>{/if}
  </div>
{/if}

<style>
  label {
    display: grid;
    flex: 1;
    font-size: 0.85rem;
    color: var(--faint);
  }
  select {
    font-size: 1rem;
  }
  progress {
    width: 100%;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.2rem 0.5rem;
    font-variant-numeric: tabular-nums;
  }
  b {
    color: var(--coat, var(--ink));
    overflow-wrap: anywhere;
  }
  .scale {
    position: relative;
    grid-column: 1 / -1;
    height: 12px;
    background:
      linear-gradient(var(--faint), var(--faint)) 50% / 1px 100% no-repeat,
      var(--shade);
  }
  i,
  u {
    position: absolute;
    inset-block: 2px;
    background: var(--coat, var(--faint));
  }
  i {
    opacity: 0.4;
  }
  u {
    inset-block: -2px;
    width: 3px;
    margin-left: -1px;
  }
</style>
