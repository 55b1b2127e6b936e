<!-- A place on the map, with all that stands in it. -->
<script lang="ts">
  import type { CampaignView, PlaceId, Point } from '../../generated';
  import { t } from '../../words/language.svelte';
  import Badge from '../Badge.svelte';
  import { battleAt, enemiesAt, forcesAt } from '../forces';
  import type { Names } from '../names';
  import Clash from './Clash.svelte';
  import Counter from './Counter.svelte';
  import { describe } from './describe';

  type Props = {
    names: Names;
    view: CampaignView;
    place: PlaceId;
    at: Point;
    /** The reader has units here. */
    own: boolean;
    chosen: boolean;
    /** The chosen units can march here. */
    goal: boolean;
    onclick: () => void;
  };
  const { names, view, place, at, own, chosen, goal, onclick }: Props = $props();
  const { points, replacements } = $derived(
    names.campaign.places[place] ?? { points: 0, replacements: 0 },
  );
  const holder = $derived(view.holders[place] ?? null);
  const name = $derived(names.place(place));
  const label = $derived(
    [`${name}.`, ...describe(names, view, place), ...(goal ? [t('atlas-goal')] : [])].join(' '),
  );
</script>

<button
  class={{ goal, great: points >= 3, hamlet: points + replacements === 0 }}
  style:left="{at[0]}px"
  style:top="{at[1]}px"
  title={label}
  aria-label={label}
  aria-pressed={chosen}
  data-place={place}
  {onclick}
>
  <span class="forces">
    {#each forcesAt(names.campaign, view, place) as { faction, figures, generals, dummies } (faction)}
      {#if figures + generals > 0}<Counter
          {faction}
          kind="friend"
          {own}
          text={figures || '★'}
        />{/if}
      {#if dummies > 0}<Counter
          {faction}
          kind="dummy"
          text={dummies > 1 ? `×${dummies}` : '∅'}
        />{/if}
    {/each}
    {#each enemiesAt(view, place) as faction (faction)}<Counter {faction} kind="enemy" />{/each}
  </span>
  <span class="site">
    {#if battleAt(view, place)}
      <Clash />
    {:else}
      <svg viewBox="-18 -18 36 36" aria-hidden="true">
        {#if points + replacements === 0}
          <circle r="6" /><circle class="roof" r="2" />
        {:else}
          {#if points >= 3}
            <path d="M0-18l5 6 8-1-1 8 6 5-6 5 1 8-8-1-5 6-5-6-8 1 1-8-6-5 6-5-1-8 8 1z" />
          {:else}
            <circle r="13" />
          {/if}
          <path d="M-9 7V1h6v6zM3 7V2h6v5zM-3 7V-3h6V7z" />
          <path class="roof" d="M-10 1l4-4 3 4zM3 2l3-4 4 4zM-3.5-3L0-11l3.5 8z" />
        {/if}
      </svg>
    {/if}
    {#if holder !== null}<span class="holder"><Badge faction={holder} /></span>{/if}
  </span>
  <span class="label">
    <span class="name">{name}</span>
    {#if points + replacements > 0}
      <small>
        {[points && `★${points}`, replacements && `✚${replacements}`].filter(Boolean).join(' ')}
      </small>
    {/if}
  </span>
</button>

<style>
  button {
    position: absolute;
    width: 76px;
    height: 80px;
    margin: -40px -38px;
    border-radius: 8px;
    scroll-margin: 50px;
  }
  button > span {
    position: absolute;
    left: 50%;
    translate: -50%;
  }
  .forces {
    bottom: 58px;
    display: flex;
    flex-wrap: wrap-reverse;
    gap: 2px;
    justify-content: center;
    width: 112px;
    pointer-events: none;
  }
  .site {
    top: 20px;
    display: grid;
    place-items: center;
    width: 40px;
    height: 40px;
    border-radius: 50%;
  }
  button:hover .site {
    background: rgb(233 171 31 / 0.3);
  }
  [aria-pressed='true'] .site {
    background: rgb(233 171 31 / 0.6);
    box-shadow: 0 0 0 2px var(--ink);
  }
  .goal .site {
    background: rgb(233 171 31 / 0.45);
    outline: 2px dashed var(--ink);
  }
  svg {
    width: 36px;
    fill: var(--cream);
    stroke: #4a3c2b;
    stroke-linejoin: round;
  }
  .roof {
    fill: #b5623f;
  }
  .holder {
    position: absolute;
    top: 11px;
    left: 35px;
    display: flex;
    font-size: 17px;
  }
  .label {
    top: 58px;
    width: 100px;
    text-align: center;
    pointer-events: none;
    -webkit-text-stroke: 4px #f1e7cd;
    paint-order: stroke;
  }
  .name {
    display: -webkit-box;
    overflow: hidden;
    font: 700 15px / 1.05 var(--serif);
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .great .name {
    font-size: 17px;
  }
  .hamlet .site {
    top: 26px;
    width: 28px;
    height: 28px;
    place-content: center;
  }
  .hamlet .label {
    top: 55px;
  }
  .hamlet .name {
    font-weight: 400;
    font-style: italic;
  }
  small {
    display: block;
    font-size: 12px;
    font-weight: 600;
    line-height: 1.1;
    color: #5a4426;
  }
</style>
