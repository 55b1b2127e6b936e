<!-- The verification part by part, the players' receipts, and each side's luck. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { addressOf } from '../dice/check';
  import Checks from '../dice/Checks.svelte';
  import Findings from '../dice/Findings.svelte';
  import Luck from '../dice/Luck.svelte';
  import { receiptsIn } from '../dice/receipts';
  import { rollsOf } from '../dice/throws';
  import type { ReceiptsCheck, Roll } from '../generated';
  import { troubleOf, type Trouble } from '../net/api';
  import { t } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import { explain } from '../words/trouble';
  import DropZone from './DropZone.svelte';
  import type { Replay } from './replay.svelte';
  import { stepOf } from './story';

  const { replay }: { replay: Replay; narrator: Narrator } = $props();
  const { review, archive, fullest, scenario } = $derived(replay);
  let checked = $state.raw<{ name?: string; check?: ReceiptsCheck; trouble?: Trouble }[]>([]);

  /** With no name, they are those that this browser keeps. */
  async function check(receipts: Blob | string, name?: string) {
    const outcome = await archive.check(receipts).then(
      (check) => ({ check }),
      (error: unknown) => ({ trouble: troubleOf(error) }),
    );
    checked = [{ name, ...outcome }, ...checked.filter((it) => !name || it.name !== name)];
  }

  /** A roll that is wrong in the entry is unfolded. */
  function show(entry: number) {
    const [opening, dice] = [stepOf(entry, fullest), review.verification?.checks.dice];
    replay.go(opening);
    const flaw = dice?.status === 'failed' && dice.fault.entry === entry && dice.fault.flaw;
    if (!flaw || flaw.code !== 'dice') return;
    const { address, shown } = flaw.detail;
    const isIt = (roll: Roll) => addressOf(roll) === address && roll.faces.join() === shown.join();
    replay.unfold(opening, rollsOf(fullest[opening] ?? { entries: [] }).filter(isIt));
  }

  untrack(() => {
    const isWhole = replay.hasTruth && review.verification;
    for (const kept of isWhole ? receiptsIn(review.battle) : []) void check(JSON.stringify(kept));
  });
</script>

<section class="stack" aria-label={t('proofs-record')}>
  <h2>{t('proofs-record')}</h2>
  {#if review.verification}
    <Checks verification={review.verification} onentry={show} />
    <p>
      {t(review.uploaded ? 'proofs-uploaded' : 'proofs-fought-here')}
      {#if review.verification.checks.signatures.status === 'passed'}
        <b>{t(review.our_key ? 'proofs-our-key' : 'proofs-other-key')}</b>
      {/if}
    </p>
  {:else}
    <p>{t('proofs-live')}</p>
  {/if}
</section>
{#if replay.hasTruth && review.verification}
  <section class="stack" aria-label={t('proofs-receipts')}>
    <h2>{t('proofs-receipts')}</h2>
    <DropZone
      label={t('proofs-choose')}
      hint={t('proofs-drop')}
      onfile={(file) => check(file, file.name)}
    />
    <div class="stack" aria-live="polite">
      {#each checked as it (it)}
        <div>
          <b>{it.name ?? t('proofs-kept')}</b>
          {#if it.check}<Findings check={it.check} />{/if}
          {#if it.trouble}<p class="alarm">{explain(it.trouble)}</p>{/if}
        </div>
      {/each}
    </div>
  </section>
{/if}
<section class="stack" aria-label={t('proofs-luck')}>
  <h2>{t('proofs-luck')}</h2>
  <Luck rolls={fullest.flatMap(rollsOf)} {scenario} />
  <p><button class="button" onclick={() => (replay.pane = 'log')}>{t('proofs-to-dice')}</button></p>
</section>

<style>
  section {
    gap: 0.5rem;
  }
  h2 {
    border-bottom: 1px solid var(--rule);
    font-size: 1.3rem;
  }
</style>
