<!-- All that a ruling would change, and what the chronicle would say of it. -->
<script lang="ts">
  import type { Names } from '../../campaign/names';
  import type { FactionId, FactionStanding, PlaceId, RulingPreview } from '../../generated';
  import { t } from '../../words/language.svelte';
  import { changesBetween, COUNTS } from './changes';

  const { preview, names }: { preview: RulingPreview; names: Names } = $props();
  const { before, after, told } = $derived(preview);
  const { units, standings, places } = $derived(changesBetween(before, after));
  const scores = $derived<(keyof FactionStanding)[]>([
    'rank',
    'points',
    'won',
    'drawn',
    'lost',
    'league' in names.campaign.format ? 'margin' : 'places',
  ]);

  const place = (at: PlaceId | null) => (at === null ? '—' : names.place(at));
  const holder = (by?: FactionId | null) =>
    typeof by === 'number' ? names.faction(by) : t('desk-nobody');
</script>

{#snippet change(was: string | number, is: string | number)}
  {#if was === is}<span class="faint">{is}</span>{:else}{was} → <b>{is}</b>{/if}
{/snippet}

{#if units.length > 0}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reached by keys) -->
  <div role="region" aria-label={t('desk-changes-units')} tabindex="0">
    <table aria-label={t('desk-changes-units')}>
      <thead>
        <tr class="caption">
          <th scope="col">{t('sheet-unit')}</th>
          {#each COUNTS as count (count)}<th scope="col">{t(`desk-count-${count}`)}</th>{/each}
          <th scope="col">{t('desk-place')}</th>
        </tr>
      </thead>
      <tbody>
        {#each units as { unit, was, is } (unit)}
          <tr>
            <th scope="row">{names.unit(unit)}</th>
            {#each COUNTS as count (count)}<td>{@render change(was[count], is[count])}</td>{/each}
            <td>{@render change(place(was.at), place(is.at))}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
{/if}
{#if standings.length > 0}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reached by keys) -->
  <div role="region" aria-label={t('desk-changes-standings')} tabindex="0">
    <table aria-label={t('desk-changes-standings')}>
      <thead>
        <tr class="caption">
          <th scope="col">{t('desk-faction')}</th>
          {#each scores as score (score)}<th scope="col">{t(`desk-score-${score}`)}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each standings as { was, is } (is.faction)}
          <tr>
            <th scope="row">{names.faction(is.faction)}</th>
            {#each scores as score (score)}<td>{@render change(was[score], is[score])}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
{/if}
{#each places as at (at)}
  <p>{place(at)}: {@render change(holder(before.holders[at]), holder(after.holders[at]))}</p>
{/each}
{#if after.viewer !== 'coordinator' && !before.ending}
  <p class="faint">{t('desk-changes-own')}</p>
{/if}
<section>
  <h4 class="caption">{t('desk-changes-told')}</h4>
  <ul>
    {#each told.flatMap(({ passages }) => passages) as { text }, index (index)}<li>
        {text}
      </li>{/each}
  </ul>
</section>

<style>
  div {
    overflow-x: auto;
  }
  table {
    width: 100%;
  }
  td {
    white-space: nowrap;
  }
  ul {
    padding-left: 0.7rem;
    border-left: 3px solid var(--rule);
    overflow-wrap: anywhere;
  }
</style>
