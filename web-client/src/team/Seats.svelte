<!-- Everyone at the battle: who is here, who is in, and links for the empty seats. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Sitter } from '../battle/sitter.svelte';
  import type { Seated } from '../generated';
  import { local, t } from '../words/language.svelte';
  import { departures } from './offers';
  import OwnName from './OwnName.svelte';
  import Presence from './Presence.svelte';
  import Vacancy from './Vacancy.svelte';

  /** `actions` are what the reader may do to a seat. */
  const { session, actions }: { session: Sitter; actions?: Snippet<[Seated]> } = $props();
  const { sitting, seat: own, battle } = $derived(session);
  const groups = $derived(
    (['blue', 'red', null] as const)
      .map((side) => ({ side, seats: sitting.seats.filter((it) => it.side === side) }))
      .filter(({ seats }) => seats.length > 0),
  );

  function factsOf({ seat, side, taken, name, bot, captain }: Seated): string[] {
    if (!taken) return [t(name && sitting.is_rematch ? 'seat-kept' : 'seat-empty')];
    const station = battle?.opening && session.stations.find((it) => it.seat === seat);
    const here = session.present.includes(seat) ? 'seat-here' : 'seat-away';
    return [
      t(seat === own.seat ? 'seat-you' : bot ? 'seat-bot' : here),
      captain && side && sitting.terms.seats[side] > 1 && t('seat-captain'),
      station?.commit ? t('seat-in') : station?.awaited && t('seat-writing'),
    ].filter((fact) => typeof fact === 'string');
  }

  const mayInvite = ({ side, taken }: Seated) =>
    !taken &&
    !session.isClosed &&
    battle?.opening &&
    (!own.side || (side ? side === own.side : session.isCaptain));
</script>

<div class="stack">
  {#each groups as { side, seats } (side)}
    <section class={side}>
      <h3 class="caption">{side ? local(battle?.scenario.armies[side].name) : t('seat-umpire')}</h3>
      <ul>
        {#each seats as seated (seated.seat)}
          <li class="row" aria-label={session.nameOf(seated.seat)}>
            <Presence {seated} here={session.present.includes(seated.seat)} />
            <p>
              <b><bdi>{session.nameOf(seated.seat)}</bdi></b>
              <span class="faint">{factsOf(seated).join(' · ')}</span>
            </p>
            {@render actions?.(seated)}
            {#if mayInvite(seated)}
              {#key departures(sitting)}<Vacancy {session} {seated} />{/key}
            {/if}
          </li>
        {/each}
      </ul>
    </section>
  {/each}
  {#if battle?.opening}<OwnName {session} />{/if}
</div>

<style>
  h3 {
    border-bottom: 1px solid var(--rule);
    color: var(--coat, var(--faint));
  }
  li {
    gap: 0.3rem 0.5rem;
    padding: 0.3rem 0;
  }
  p {
    flex: 1 1 9rem;
    overflow-wrap: anywhere;
  }
  span {
    margin-left: 0.3rem;
    font-size: 0.9rem;
  }
</style>
