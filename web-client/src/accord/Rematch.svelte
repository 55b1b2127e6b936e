<!-- After the end: the same battle again, with the sides swapped. -->
<script lang="ts">
  import type { Session } from '../battle/session.svelte';
  import { Errand } from '../net/errand.svelte';
  import { t } from '../words/language.svelte';
  import { explain } from '../words/trouble';
  import { enterRematch } from './rematch';

  const { session }: { session: Session } = $props();
  const { sitting, isCaptain } = $derived(session);
  const proposal = { kind: 'rematch' } as const;
  const by = $derived(sitting.proposals.find((it) => it.proposal.kind === 'rematch')?.by);
  const errand = new Errand();

  /** Whoever has the last word goes straight there. */
  async function propose() {
    session.trouble = await session.propose(proposal);
    if (sitting.rematch) await enterRematch(session, sitting.rematch);
  }
</script>

<div class="row" role="status">
  {#if sitting.rematch}
    {const battle = $derived(sitting.rematch)}
    <button
      class="button large primary"
      aria-busy={errand.busy}
      onclick={() => errand.run(() => enterRematch(session, battle))}
    >
      {t('rematch-enter')}
    </button>
  {:else if by === session.seat.side}
    <p>{t('proposal-made', { what: t('proposal-rematch') })}</p>
    {#if isCaptain}
      <button class="button" onclick={() => session.decline(proposal)}>
        {t('proposal-take-back')}
      </button>
    {/if}
  {:else if by}
    <p>{t('proposal-received', { what: t('proposal-rematch') })}</p>
    {#if isCaptain}
      <button class="button" onclick={() => errand.run(propose)}>{t('proposal-accept')}</button>
      <button class="button" onclick={() => session.decline(proposal)}>
        {t('proposal-decline')}
      </button>
    {/if}
  {:else if isCaptain}
    {#if session.declined}<p>{t('proposal-declined', { what: t('proposal-rematch') })}</p>{/if}
    <button class="button large" onclick={() => errand.run(propose)}>{t('rematch')}</button>
  {/if}
  {#if errand.trouble}<p class="alarm">{explain(errand.trouble)}</p>{/if}
</div>

<style>
  p {
    width: 100%;
  }
  button {
    flex: auto;
  }
</style>
