<!-- What a captain may propose to the enemy about the running of the battle. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Session } from '../battle/session.svelte';
  import ClockPicker from '../clock/ClockPicker.svelte';
  import InstantField from '../clock/InstantField.svelte';
  import { now } from '../clock/now';
  import { DAY, HOUR } from '../clock/time';
  import { clockInWords } from '../clock/words';
  import type { Proposal, Refusal } from '../generated';
  import { t } from '../words/language.svelte';
  import { explain } from '../words/trouble';

  const { session, onclose }: { session: Session; onclose: () => void } = $props();
  const { terms, timing } = $derived(session.sitting);
  const isPaused = $derived(timing.hold?.why === 'paused');
  const kinds = $derived(
    ([isPaused ? 'resume' : 'pause', 'adjourn', 'clock', 'umpire'] as const).filter(
      (it) => it !== 'umpire' || !session.isClosed,
    ),
  );
  let kind = $state(untrack(() => kinds[0] as (typeof kinds)[number]));
  let clock = $state.raw(untrack(() => terms.clock));
  let until = $state<number | undefined>(Math.ceil(untrack(now) / HOUR) * HOUR + DAY);
  let refusal = $state.raw<Refusal>();

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const proposal: Proposal =
      kind === 'adjourn'
        ? { kind, until: until ?? 0 }
        : kind === 'clock'
          ? { kind, clock }
          : { kind };
    refusal = await session.propose(proposal);
    if (!refusal) onclose();
  }
</script>

<form class="stack" {onsubmit}>
  <p>{t('propose-lead', { clock: clockInWords(terms.clock) })}</p>
  <div class="kinds" role="radiogroup" aria-label={t('propose')}>
    {#each kinds as value (value)}
      <label>
        <input type="radio" name="kind" {value} bind:group={kind} />
        <b>{t(`propose-kind-${value}`, { other: String(terms.umpire) })}</b>
        <small class="faint">{t(`propose-lead-${value}`)}</small>
      </label>
    {/each}
  </div>
  {#if kind === 'adjourn'}
    <InstantField label={t('propose-until')} bind:at={until} />
  {:else if kind === 'clock'}
    <ClockPicker bind:clock />
  {/if}
  {#if refusal}<p class="alarm" role="alert">{explain(refusal)}</p>{/if}
  <p><button class="button large primary">{t('propose')}</button></p>
</form>

<style>
  .kinds {
    display: grid;
    gap: 0.5rem;
  }
  label {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0 0.4rem;
    align-items: baseline;
    cursor: pointer;
  }
  small {
    grid-column: 2;
    font-size: 0.9rem;
  }
</style>
