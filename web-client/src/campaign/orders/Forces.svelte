<!-- The reader's units, place by place, and what each force is to do. -->
<script lang="ts">
  import type { PlaceId, TroopView } from '../../generated';
  import Icon from '../../ui/Icon.svelte';
  import { t } from '../../words/language.svelte';
  import { figuresOf, kindOf } from '../forces';
  import type { Season } from '../season.svelte';
  import { whereabouts } from '../whereabouts';
  import Dummy from './Dummy.svelte';
  import type { Picker } from './picker.svelte';
  import { orderInWords } from './words';

  type Props = { season: Season; picker: Picker; onpick: (place: PlaceId) => void };
  const { season, picker, onpick }: Props = $props();
  const { campaign, names } = $derived(season);
  const { own, draft } = $derived(picker);
  const places = $derived([...new Set(own.flatMap((it) => it.troop.at ?? []))]);
  const nowhere = $derived(own.filter((it) => it.troop.at === null));
  const dummies = $derived(nowhere.filter((it) => kindOf(campaign, it) === 'dummy'));
  const absent = $derived(nowhere.filter((it) => !dummies.includes(it)));

  /** Generals and dummies on their own go by their names. */
  function strength(troops: TroopView[]) {
    const figures = figuresOf(campaign, troops);
    if (figures > 0) return t('atlas-figures-count', { figures });
    return names.list(troops.map((it) => names.unit(it.unit)));
  }

  function doing(troops: TroopView[]) {
    const of = (it: TroopView) =>
      it.troop.battle === null
        ? orderInWords(names, draft.orderOf(it.unit), it.troop.at)
        : whereabouts(season, it);
    return [...new Set(troops.map(of))].join('; ');
  }
</script>

{#if own.length > 0}
  <h2>{t('atlas-forces')}</h2>
  <ul aria-label={t('atlas-forces')}>
    {#each places as place (place)}
      {const troops = $derived(own.filter((it) => it.troop.at === place))}
      <li>
        <button
          data-force={place}
          aria-label={names.place(place)}
          aria-describedby="force-{place}"
          onclick={() => onpick(place)}
        >
          <b>{names.place(place)}</b>
          <span id="force-{place}">
            <span class="faint">
              {strength(troops)} ·
            </span>
            {doing(troops)}
          </span>
          <Icon name="on" />
        </button>
      </li>
    {/each}
    {#each new Set(absent.map((it) => whereabouts(season, it))) as where (where)}
      {const troops = $derived(absent.filter((it) => whereabouts(season, it) === where))}
      <li class="faint absent">{where}: {names.list(troops.map((it) => names.unit(it.unit)))}</li>
    {/each}
  </ul>
  {#if draft.isOpen}
    {#each dummies as { unit } (unit)}<Dummy {names} {picker} {unit} />{/each}
  {/if}
{/if}
<p class="faint">{t(draft.isOpen ? 'atlas-hint-pick' : 'atlas-hint-look')}</p>

<style>
  li {
    border-top: 1px solid var(--rule);
  }
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    width: 100%;
    padding: 0.4rem 0.3rem;
  }
  button:hover {
    background: var(--shade);
  }
  button > span {
    grid-row: 2;
  }
  button > :global(svg) {
    grid-area: 1 / 2 / 3;
  }
  .absent {
    padding: 0.4rem 0.3rem;
  }
  h2 {
    color: var(--coat);
  }
</style>
