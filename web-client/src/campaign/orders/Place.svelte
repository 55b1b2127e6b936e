<!-- What is known of one place, and the orders for the reader's units in it. -->
<script lang="ts">
  import type { MarchOrder, PlaceId, TroopView } from '../../generated';
  import Tool from '../../ui/Tool.svelte';
  import { named, t } from '../../words/language.svelte';
  import { kindOf, seatOf } from '../forces';
  import { describe } from '../map/describe';
  import type { Season } from '../season.svelte';
  import { whereabouts } from '../whereabouts';
  import type { Picker } from './picker.svelte';
  import Ways from './Ways.svelte';
  import { orderInWords } from './words';

  type Props = {
    season: Season;
    picker: Picker;
    place: PlaceId;
    allied: MarchOrder[];
    onback: () => void;
  };
  const { season, picker, place, allied, onback }: Props = $props();
  const { campaign, view, names, page } = $derived(season);
  const { here, ready, ticked, draft } = $derived(picker);
  const friends = $derived(view.troops.filter((it) => it.troop.at === place && !here.includes(it)));
  const seats = $derived([...new Set(friends.map((it) => names.seat(seatOf(campaign, it))))]);
  const toggle = (unit: number, on: boolean) =>
    (picker.ticked = on ? [...ticked, unit] : ticked.filter((it) => it !== unit));
</script>

{#snippet facts(it: TroopView, order: MarchOrder | undefined)}
  {const kind = $derived(kindOf(campaign, it) ?? 'dummy')}
  <span class="faint">
    {kind === 'general' || kind === 'dummy' ? named('kind', kind) : it.troop.figures}
  </span>
  {#if it.troop.battle !== null}
    <span class="order faint">{whereabouts(season, it)}</span>
  {:else if order && page.orders}
    <span class="order">{orderInWords(names, order, place)}</span>
  {/if}
{/snippet}

<div>
  <div class="title">
    <Tool icon="back" label={t('atlas-back')} onclick={onback} />
    <h2 tabindex="-1">{names.place(place)}</h2>
  </div>
  <p class="faint">{describe(names, view, place).join(' ')}</p>
</div>

{#if ready.length > 0}<Ways {names} {picker} {place} />{/if}

{#if here.length > 0}
  <div role="group" aria-label={t('atlas-units')}>
    <h3 class="caption">{t('atlas-units')}</h3>
    <ul>
      {#if ready.length > 1}
        <li>
          <label>
            <input
              type="checkbox"
              checked={ticked.length === ready.length}
              indeterminate={ticked.length > 0 && ticked.length < ready.length}
              onchange={(it) => (picker.ticked = it.currentTarget.checked ? ready : [])}
            />
            <b>{t('atlas-all')}</b>
          </label>
        </li>
      {/if}
      {#each here as it (it.unit)}
        <li>
          {#if ready.includes(it.unit)}
            <label>
              <input
                type="checkbox"
                checked={ticked.includes(it.unit)}
                onchange={(event) => toggle(it.unit, event.currentTarget.checked)}
              />
              {names.unit(it.unit)}
            </label>
          {:else}
            <span>{names.unit(it.unit)}</span>
          {/if}
          {@render facts(it, draft.orderOf(it.unit))}
        </li>
      {/each}
    </ul>
  </div>
{/if}

{#each seats as seat (seat)}
  <div>
    <h3 class="caption">{seat}</h3>
    <ul>
      {#each friends.filter((it) => names.seat(seatOf(campaign, it)) === seat) as it (it.unit)}
        <li>
          <span>{names.unit(it.unit)}</span>
          {@render facts(
            it,
            allied.find(({ unit }) => unit === it.unit),
          )}
        </li>
      {/each}
    </ul>
  </div>
{/each}

<style>
  .title {
    display: flex;
    gap: 0.2rem;
    align-items: center;
    margin-left: -0.4rem;
  }
  h2 {
    outline: 0;
    overflow-wrap: anywhere;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0 0.5rem;
    align-items: center;
    min-height: 1.75rem;
    border-top: 1px solid var(--rule);
  }
  label {
    display: flex;
    gap: 0.3rem;
    align-items: center;
    min-height: 1.7rem;
    cursor: pointer;
  }
  .order {
    grid-column: 1 / -1;
    margin: -0.25rem 0 0.15rem 1.65rem;
    font-size: 0.87rem;
    font-style: italic;
  }
  @media (pointer: coarse) {
    label {
      min-height: 2.4rem;
    }
  }
</style>
