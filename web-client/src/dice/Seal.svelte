<!-- Whether this browser found the server honest, with each side's luck and the receipts. -->
<script lang="ts">
  import type { Battle } from '../battle/session.svelte';
  import { countOf, stepAt } from '../log/numbers';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import Later from '../ui/Later.svelte';
  import { t, withWords } from '../words/language.svelte';
  import type { Verdict } from './check';
  import type { Holding, Wallet } from './receipts';
  import SaveReceipts from './SaveReceipts.svelte';
  import { fingerprintOf } from './signatures';
  import { rollsOf } from './throws';

  type Props = {
    seat: Holding;
    battle: Battle;
    verdicts: Record<number, Verdict>;
    wallet?: Wallet;
  };
  const { seat, battle, verdicts, wallet }: Props = $props();
  let open = $state(false);

  const count = (kind: 'checked' | 'sealed') =>
    Object.values(verdicts).reduce((sum, it) => sum + it[kind], 0);
  const faulty = $derived(Number(Object.entries(verdicts).find(([, it]) => it.fault)?.[0] ?? -1));
  const alarms = $derived.by(() => {
    const dice = { fault: verdicts[faulty]?.fault, opening: faulty };
    return [dice, wallet?.breach].flatMap((it) => {
      const cycle = stepAt(battle.reports, it?.opening ?? 0)?.cycle ?? battle.view.cycle;
      return it?.fault ? t(`seal-fault-${it.fault}`, { cycle }) : [];
    });
  });
  const isBroken = $derived(alarms.length > 0);
  const isRestored = $derived(battle.reports.some(({ closing }) => closing === 'restore'));
  const replaced = $derived(
    battle.reports.filter(({ opening }) => verdicts[opening.number]?.replaced),
  );
  /** It is no alarm, as it may be his own doing, but he is shown it while it is fresh. */
  const isOdd = $derived(!isBroken && !!verdicts[countOf(battle.reports) - 1]?.replaced);
  const isChecking = $derived(!isBroken && !isOdd && !battle.isWhole);
  const title = $derived.by(() => {
    if (isOdd) return t('seal-elsewhere');
    if (isChecking) return t('seal-checking');
    if (!isBroken) return t('seal-sound', { rolls: count('checked') });
    return t(faulty < 0 ? 'seal-breached' : 'seal-broken');
  });

  // An alarm does not wait to be asked, wherever the seal may be on the page.
  $effect(() => {
    if (isBroken) open = true;
  });
</script>

<button
  class={['seal', { broken: isBroken, odd: isOdd, checking: isChecking }]}
  onclick={() => (open = true)}
>
  <Icon name={isBroken || isOdd ? 'warning' : isChecking ? 'clock' : 'seal'} />
  <span>{title}</span>
</button>

{#if open}
  <Dialog {title} onclose={() => (open = false)}>
    {#if isBroken}<p class="warning">{alarms.join(' ')} {t('seal-advice-receipts')}</p>{/if}
    {#if isBroken && isRestored}<p><b>{t('seal-restored')}</b></p>{/if}
    {#each replaced as { cycle, link } (link)}<p>
        <b>{t('seal-elsewhere-how', { cycle })}</b>
      </p>{/each}
    <p>{t('seal-how')} {t(battle.isWhole ? 'seal-thrown' : 'seal-throwing')}</p>
    {#if battle.isWhole && count('sealed') > 0}<p>
        {t('seal-waiting', { rolls: count('sealed') })}
      </p>{/if}
    {#if wallet && (battle.isWhole || isBroken)}
      {const { receipts } = $derived(wallet)}
      <h3 class="caption">{t('receipts')}</h3>
      <p>
        {t('receipts-how', { count: receipts.orders.length + receipts.results.length })}
        {t('check-key')} <code>{fingerprintOf(receipts.key)}</code>
      </p>
      <div><SaveReceipts {seat} /></div>
    {/if}
    {#if !isBroken && battle.isWhole}
      <h3 class="caption">{t('luck')}</h3>
      <Later
        part={withWords(import('./Luck.svelte'), 'result')}
        props={{ rolls: battle.reports.flatMap(rollsOf), scenario: battle.scenario }}
      />
    {/if}
  </Dialog>
{/if}

<style>
  .seal {
    font-size: 0.85rem;
    font-weight: 600;
    color: var(--good);
  }
  .seal:hover {
    text-decoration: underline;
  }
  .broken,
  .warning {
    border-radius: 3px;
    color: var(--cream);
    background: var(--alarm);
  }
  .checking {
    color: #cdbf9f;
  }
  .odd {
    color: #f5cf6e;
  }
  .broken {
    padding: 0.1rem 0.5rem;
  }
  .warning {
    padding: 0.6rem 0.8rem;
    font-weight: 600;
  }
  h3 {
    margin-bottom: -0.5rem;
  }
  code {
    font-size: 0.85rem;
  }
</style>
