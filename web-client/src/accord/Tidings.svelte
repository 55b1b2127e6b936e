<!-- Rulings, notices and time that ran out, until the player has put them away. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { enemyOf } from '../armies';
  import Banner from '../battle/Banner.svelte';
  import type { Battle, Session } from '../battle/session.svelte';
  import type { Report } from '../generated';
  import { noticeInWords, rulingsInWords } from '../log/rulings';
  import { seatName } from '../net/seats';
  import { recall, remember } from '../net/storage';
  import { t } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import { eraOf, tidingsOf, type Bookmark } from './tidings';

  type Props = { session: Session; battle: Battle; narrator: Narrator };
  const { session, battle, narrator }: Props = $props();
  const { side, seat } = untrack(() => session.seat);
  const key = untrack(() => `bookmark/${seatName(session.seat)}`);
  let read = $state.raw(recall<Bookmark>(key) ?? { report: 0, entry: 0 });
  const reader = { side, place: Math.floor(seat / 2) };
  const tidings = $derived(tidingsOf(battle.reports, session.notices, read, reader));
  const notices = $derived([
    ...battle.reports.flatMap((it) => it.notices ?? []),
    ...session.notices,
  ]);
  const lines = $derived(
    tidings.flatMap((it) =>
      'report' in it ? tell(it.report) : noticeInWords(it.notice, narrator, notices),
    ),
  );

  function tell(report: Report): string[] {
    const { closing, late, played, cycle, opening } = report;
    if (closing !== 'resolution') {
      const isLatest = opening.number === battle.reports.length - 1;
      const owes = isLatest && battle.opening && session.team.awaited && !session.desk.commit;
      const next = t(closing === 'rewind' ? 'after-rewind' : 'after-ruling');
      return [...rulingsInWords(report, narrator), ...(owes ? [next] : [])];
    }
    const own = played?.late ? (played.orders.length > 0 ? 'draft' : 'standing') : 'ally';
    const whose = [late?.[side] && own, late?.[enemyOf(side)] && 'enemy'];
    return whose.flatMap((it) => (it ? t(`late-${it}`, { cycle }) : []));
  }

  function putAway() {
    const entry = notices.at(-1)?.entry ?? 0;
    read = { report: battle.reports.length - 1, entry, era: eraOf(battle.reports) };
    remember(key, read);
  }

  function showLast(list: HTMLElement) {
    if (lines.length > 0) list.scrollTop = list.scrollHeight;
  }
</script>

{#if lines.length > 0 && battle.opening}
  <Banner onclose={putAway}>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <ul tabindex="0" aria-label={t('tidings')} {@attach showLast}>
      {#each lines as line, index (index)}<li>{line}</li>{/each}
    </ul>
  </Banner>
{/if}

<style>
  ul {
    display: grid;
    gap: 0.2rem;
    max-height: min(9rem, 14dvh);
    overflow-y: auto;
  }
</style>
