<!-- A faction's units as they are today. -->
<script lang="ts">
  import { isTroops } from '../armies';
  import type { FactionId, TroopId, TroopView } from '../generated';
  import Dialog from '../ui/Dialog.svelte';
  import { named, t, words } from '../words/language.svelte';
  import { kindOf, seatOf } from './forces';
  import { isSameSeat } from './names';
  import type { Season } from './season.svelte';
  import Story from './Story.svelte';
  import { whereabouts } from './whereabouts';
  import Wide from './Wide.svelte';

  const { season, faction }: { season: Season; faction: FactionId } = $props();
  const COUNTS = ['figures', 'wounded', 'killed', 'captured', 'joined'] as const;
  const { campaign, view, page, names } = $derived(season);
  const units = $derived(view.troops.filter((it) => seatOf(campaign, it).faction === faction));
  const troops = $derived(units.filter((it) => isTroops(kindOf(campaign, it))));
  const isMedieval = $derived(words().book === 'medieval');
  let recalled = $state<TroopId>();

  function commander(it: TroopView) {
    const seated = page.seats.find(({ seat }) => isSameSeat(seat, seatOf(campaign, it)));
    return seated ? names.player(seated) : '';
  }
</script>

<Wide label={names.faction(faction)}>
  <thead>
    <tr>
      <th scope="col">{t('atlas-unit')}</th>
      {#each COUNTS as count (count)}<th scope="col">{t(`atlas-${count}`)}</th>{/each}
      <th scope="col">{t('atlas-listed')}</th>
      <th scope="col">{t(isMedieval ? 'atlas-spirit' : 'atlas-class')}</th>
      <th scope="col">{t('atlas-experience')}</th>
      {#if !isMedieval}<th scope="col">{t('atlas-baptism')}</th>{/if}
      <th scope="col">{t('atlas-where')}</th>
      <th scope="col">{t('atlas-commander')}</th>
    </tr>
  </thead>
  <tbody>
    {#each units as it (it.unit)}
      {const { unit, troop } = $derived(it)}
      {const kind = $derived(kindOf(campaign, it) ?? 'dummy')}
      {const grade = $derived(page.grades.find((other) => other.unit === unit))}
      {const fate = $derived(
        (['killed', 'captured', 'wounded'] as const).find((fate) => troop[fate] > 0),
      )}
      <tr class={{ general: kind === 'general' }}>
        <th scope="row" aria-label={names.unit(unit)}>
          <button onclick={() => (recalled = unit)}>{names.unit(unit)}</button>
          {#if kind !== 'dummy'}<small class="faint">{named('kind', kind)}</small>{/if}
          {#each troop.fallen ?? [] as { man, fate } (man)}
            {const name = $derived(names.man(unit, man))}
            {#if name}<small class="fallen">{name}: {named('fate', fate)}</small>{/if}
          {/each}
        </th>
        {#if isTroops(kind)}
          {#each COUNTS as count (count)}<td class={[count, { faint: !troop[count] }]}>
              {troop[count]}
            </td>{/each}
          <td class="faint">{campaign.units[unit]?.muster.figures}</td>
          <td>{isMedieval ? grade?.courage : grade?.class}</td>
          <td>{troop.experience}</td>
          {#if !isMedieval}<td>{t(`atlas-baptism-${troop.baptism}`)}</td>{/if}
        {:else}
          <td class="alarm" colspan={isMedieval ? 8 : 9}>{fate ? named('fate', fate) : ''}</td>
        {/if}
        <td class="text">{whereabouts(season, it)}</td>
        <td class="text">{commander(it)}</td>
      </tr>
    {/each}
  </tbody>
  <tfoot>
    <tr>
      <th scope="row">{t('atlas-total')}</th>
      {#each COUNTS as count (count)}<td>
          {troops.reduce((sum, it) => sum + it.troop[count], 0)}
        </td>{/each}
      <td>{troops.reduce((sum, it) => sum + (campaign.units[it.unit]?.muster.figures ?? 0), 0)}</td>
      <td colspan={isMedieval ? 4 : 5}></td>
    </tr>
  </tfoot>
</Wide>

{#if recalled !== undefined}
  <Dialog title={names.unit(recalled)} onclose={() => (recalled = undefined)}>
    <Story {season} route="units/{recalled}/history" />
  </Dialog>
{/if}

<style>
  button {
    min-height: 1.6rem;
    margin-right: 0.3rem;
    text-decoration: underline dotted var(--faint);
    text-underline-offset: 3px;
  }
  .general button,
  .figures,
  tfoot {
    font-weight: 600;
  }
  small {
    display: inline-block;
  }
  .fallen {
    display: block;
    color: var(--alarm);
  }
  .text {
    white-space: nowrap;
  }
</style>
