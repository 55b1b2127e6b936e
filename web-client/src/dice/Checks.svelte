<!-- The five checks of a record, each with what came of it. -->
<script lang="ts">
  import type { Fault, Flaw, Verification } from '../generated';
  import Icon from '../ui/Icon.svelte';
  import type { Arguments } from '../words/catalogue';
  import { t } from '../words/language.svelte';

  type Props = { verification: Verification; onentry?: (entry: number) => void };
  const { verification, onentry }: Props = $props();

  const NAMES = ['chain', 'signatures', 'commitments', 'dice', 'resolution'] as const;
  const ICONS = { passed: 'tick', failed: 'warning', 'not-checked': 'minus' } as const;
  const { verdict, first, checks, fingerprint } = $derived(verification);
  const isUnfought = $derived(verdict === 'sound' && checks.resolution.status !== 'passed');

  function detailsOf(flaw: Flaw): Arguments {
    if (flaw.code === 'out-of-place') return flaw.detail;
    if (flaw.code === 'improper') return {};
    if (flaw.code !== 'dice') return 'detail' in flaw ? { detail: flaw.detail } : {};
    const { address, shown, thrown } = flaw.detail;
    return { address, shown: shown.join(' '), thrown: thrown.join(' ') };
  }

  const told = ({ entry, line, flaw }: Fault) =>
    t('flaw', { entry, line, flaw: t(`flaw-${flaw.code}`, detailsOf(flaw)) });
</script>

<div class="checks stack">
  <div class={['verdict', isUnfought ? 'incomplete' : verdict]}>
    <b>
      <Icon name={verdict === 'sound' ? 'seal' : 'warning'} />
      {t(`soundness-${isUnfought ? 'unfought' : verdict}`)}
    </b>
    {#if first}
      <p>{told(first)}</p>
      {#if onentry && verdict === 'unsound'}
        <button class="button" onclick={() => onentry(first.entry)}>{t('check-go')}</button>
      {/if}
    {/if}
  </div>
  <dl>
    {#each NAMES as name (name)}
      {const check = $derived(checks[name])}
      <dt class={check.status}><Icon name={ICONS[check.status]} /> {t(`check-${name}`)}</dt>
      <dd>
        {#if check.status === 'passed'}
          {t(`check-${name}-passed`, { count: check.count })}
        {:else if check.status === 'failed'}
          <b class="failed">{t('check-failed')}</b> {told(check.fault)}
        {:else}
          {t(`unchecked-${check.why.code}`, check.why)}
        {/if}
      </dd>
    {/each}
  </dl>
  {#if fingerprint}
    <p>
      {t('check-key')} <code>{fingerprint}</code><br />
      <span class="faint">{t('check-key-advice')}</span>
    </p>
  {/if}
</div>

<style>
  .checks {
    overflow-wrap: anywhere;
  }
  .verdict {
    padding: 0.4rem 0.7rem;
    border-left: 3px solid var(--tone);
  }
  .verdict b {
    font-size: 1.1rem;
    color: var(--tone);
  }
  .verdict button {
    margin-top: 0.4rem;
  }
  .sound,
  .passed {
    --tone: var(--good);
  }
  .unsound,
  .failed {
    --tone: var(--alarm);
  }
  .incomplete,
  .not-checked {
    --tone: var(--faint);
  }
  dl {
    margin: 0;
  }
  dt,
  .failed {
    font-weight: 600;
    color: var(--tone);
  }
  dd {
    margin: 0 0 0.4rem 1.45em;
  }
  code {
    font-size: 0.85rem;
  }
</style>
