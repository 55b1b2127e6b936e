<!-- One battle: who fights it, how it stands, and the ways into it. -->
<script lang="ts">
  import { SIDES } from '../../armies';
  import { instant } from '../../clock/time';
  import { ownBattleLink } from '../../club/links';
  import { sheetLink } from '../../desk/sheet/link';
  import type { BattleView } from '../../generated';
  import { replayLink } from '../../review/links';
  import { t, words } from '../../words/language.svelte';
  import { awaitsReader } from '../duty';
  import type { Season } from '../season.svelte';
  import Pairing from './Pairing.svelte';

  const { season, battle }: { season: Season; battle: BattleView } = $props();
  const { names, page } = $derived(season);
  const { number, sides, winner, source, open } = $derived(battle);
  const live = $derived(page.battles[number]);
  const isAwaited = $derived(!!live && awaitsReader(page, live));
  const title = $derived(
    t('atlas-battle-title', { number: number + 1, site: names.site(battle.site) }),
  );
  const at = (time: number) => ({ at: instant(time, words().language) });

  function result() {
    if (!source) return [t('atlas-called-off')];
    return [
      winner ? t('atlas-won', { faction: names.factions(sides[winner]) }) : t('atlas-drawn'),
      source.from !== 'record' && t(`atlas-source-${source.from}`),
    ];
  }

  function state() {
    const { venue = 'online', progress, due } = live ?? {};
    const until = due && t('atlas-battle-due', at(due));
    if (venue !== 'online') return [t(`atlas-battle-${venue}`), until];
    if (!progress) return [t('atlas-battle-open'), until];
    const { cycle, deadline, awaited, disputes } = progress;
    return [
      cycle ? t('atlas-battle-cycle', { cycle }) : t('atlas-battle-deploying'),
      isAwaited
        ? t('atlas-battle-awaits')
        : awaited.length > 0 &&
          t('atlas-battle-awaited', { names: names.list(awaited.map((it) => it.name)) }),
      deadline && t('atlas-battle-deadline', at(deadline)),
      disputes > 0 && t('atlas-battle-disputes', { disputes }),
      until,
    ];
  }
</script>

<li class={['card', { awaited: isAwaited }]} aria-label={title}>
  <p class="caption">{names.turn(battle.turn)}</p>
  <h3>{title}</h3>
  <Pairing {names} {sides} {winner} attack={battle.defended} />
  <p>{(open ? state() : result()).filter(Boolean).join(' ')}</p>
  {#each SIDES as side (side)}
    {const retreat = $derived(open && battle.retreats[side])}
    {#if retreat}
      <p class="faint">
        {t(retreat.blocked ? 'atlas-retreat-blocked' : 'atlas-retreat', {
          faction: names.factions(sides[side]),
          place: names.place(retreat.to),
        })}
      </p>
    {/if}
  {/each}
  <p class="row">
    {#if live?.battle && open && live.seat !== null}
      <a class={['button', { primary: live.venue === 'online' }]} href={ownBattleLink(live.battle)}>
        {t('atlas-open-battle')}
      </a>
    {/if}
    {#if live?.battle && live.replay}<a class="button" href={replayLink(live.battle)}>
        {t('atlas-replay')}
      </a>{/if}
    {#if live?.sheet}<a class="button" href={sheetLink(season.id, number)}>
        {t('atlas-sheet')}
      </a>{/if}
  </p>
</li>

<style>
  li {
    display: flex;
    flex-direction: column;
    gap: 0.3rem;
    padding: 0.8rem 1rem;
    overflow-wrap: anywhere;
  }
  .awaited {
    box-shadow:
      inset 0 3px var(--gold),
      var(--lift);
  }
  h3 {
    font-size: 1.3rem;
  }
  .row {
    margin-top: auto;
    padding-top: 0.3rem;
  }
</style>
