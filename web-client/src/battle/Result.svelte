<!-- The end of a battle, as its players are shown it. -->
<script lang="ts">
  import Rematch from '../accord/Rematch.svelte';
  import { campaignLink } from '../club/links';
  import type { Outcome } from '../generated';
  import { api, archived, troubleOf } from '../net/api';
  import ResultSheet from '../result/ResultSheet.svelte';
  import Verdict from '../result/Verdict.svelte';
  import { replayLink, resultLink } from '../review/links';
  import type { Table } from '../table/table.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import { t } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import { explain } from '../words/trouble';
  import Scores from './Scores.svelte';
  import type { Session } from './session.svelte';

  type Props = { table: Table; narrator: Narrator; outcome: Outcome; session: Session };
  const { table, narrator, outcome, session }: Props = $props();
  const { seat } = $derived(session);
  const { campaign } = $derived(session.sitting);
  const { playback, planner, scenario, side } = $derived(table);
  const battle = $derived(seat.battle);
  const standing = $derived(!outcome.winner ? 'drawn' : outcome.winner === side ? 'won' : 'lost');
  /** The player's own reports leave out what he did not see at the time. */
  const ask = () => archived(battle).told('umpire');
  let whole = $derived(ask());
  let dismissed = $state(false);

  function show() {
    playback.finish();
    dismissed = false;
  }
</script>

{#snippet onward()}
  {#if campaign}
    <a class="button large" href={campaignLink(campaign)}>{t('club-to-campaign')}</a>
  {:else}
    <Rematch {session} />
  {/if}
{/snippet}

{#snippet gist()}
  <Verdict {scenario} view={planner.view} {outcome} />
  <Scores score={planner.view.score} {narrator} />
{/snippet}

<button class="button large primary" onclick={show}>{t('result-show')}</button>
{#if dismissed}{@render onward()}{/if}

<!-- The last cycle is seen to its end first. -->
{#if !dismissed && !playback.timeline}
  <Dialog wide title={t(`standing-${standing}`)} onclose={() => (dismissed = true)}>
    {#await whole}
      {@render gist()}
      <p class="faint" role="status">{t('loading')}</p>
    {:then told}
      <ResultSheet
        {scenario}
        {told}
        {side}
        seat={session.battle?.isWhole ? seat.seat : undefined}
        name={battle}
        link={campaign ? undefined : resultLink(battle)}
        replay={replayLink(battle)}
        record={() => api.record(seat.secret)}
      >
        {#if !campaign}<a class="button large" href="#/">{t('result-again')}</a>{/if}
        <div class={{ again: !campaign }}>{@render onward()}</div>
      </ResultSheet>
    {:catch error}
      {@render gist()}
      <Notice text={explain(troubleOf(error))} retry={() => (whole = ask())} />
    {/await}
  </Dialog>
{/if}

<style>
  .again {
    width: 100%;
  }
</style>
