<!-- Flags a roll, a moment or the battle at large as disputed. -->
<script lang="ts">
  import type { Session } from '../battle/session.svelte';
  import type { Moment, Refusal } from '../generated';
  import { stepAt } from '../log/numbers';
  import { named, t } from '../words/language.svelte';
  import { explain } from '../words/trouble';

  /** As many characters as the server takes. */
  const LONGEST = 500;

  type Props = { session: Session; about?: Moment; onclose: () => void };
  const { session, about, onclose }: Props = $props();
  const report = $derived(about && stepAt(session.battle?.reports ?? [], about.opening));
  let reason = $state('');
  let refusal = $state.raw<Refusal>();
  let isSending = false;

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (isSending) return;
    isSending = true;
    const deed = { do: 'flag', about: about ?? null, reason: reason.trim() } as const;
    refusal = await session.attempt({ type: 'act', deed });
    isSending = false;
    if (!refusal) onclose();
  }
</script>

<form class="stack" {onsubmit}>
  {#if about && report}
    <p>
      <b>
        {t('cycle', { cycle: report.cycle })}
        {#if about.stage}· {named('stage', about.stage)}{/if}
        {#if about.roll}· {t('flag-roll')}{/if}
      </b>
    </p>
  {/if}
  <p>{t(session.sitting.terms.umpire ? 'flag-lead' : 'flag-no-umpire')}</p>
  <label class="stack">
    {t('flag-reason')}
    <input type="text" required maxlength={LONGEST} autocomplete="off" bind:value={reason} />
  </label>
  {#if !about?.stage && !about?.roll}<small class="faint">{t('flag-how')}</small>{/if}
  {#if refusal}<p class="alarm" role="alert">{explain(refusal)}</p>{/if}
  <p><button class="button large primary">{t('flag')}</button></p>
</form>

<style>
  label {
    gap: 0.2rem;
  }
</style>
