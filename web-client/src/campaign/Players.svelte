<!-- The factions and who plays them. Before the campaign begins, this is its lobby. -->
<script lang="ts">
  import type { CampaignSeat, FactionId, TakeSeat } from '../generated';
  import { Errand } from '../net/errand.svelte';
  import Notices from '../notices/Notices.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { local, t } from '../words/language.svelte';
  import Badge from './Badge.svelte';
  import { colourOf } from './colours';
  import HouseRules from './HouseRules.svelte';
  import Listed from './Listed.svelte';
  import { isSameSeat } from './names';
  import { explainIn } from './refusals';
  import type { Season } from './season.svelte';

  const { season }: { season: Season } = $props();
  const { campaign, names, page } = $derived(season);
  const { card } = $derived(page);
  const errand = new Errand();
  let wantsNotices = $state(false);

  const sit = (seat: CampaignSeat | null) =>
    errand.run(() => season.write('seat', { seat } satisfies TakeSeat));

  function alliesOf(faction: FactionId) {
    const alliance = campaign.factions[faction]?.alliance;
    return [...campaign.factions.keys()].filter(
      (it) => alliance && it !== faction && campaign.factions[it]?.alliance === alliance,
    );
  }
</script>

<div class="stack">
  {#if card.stage === 'lobby'}
    <p class="prose">{local(campaign.description)}</p>
    <HouseRules {season} />
  {/if}
  {#if errand.trouble}<p
      class="alarm"
      role="alert"
      {@attach (it) => it.scrollIntoView({ block: 'nearest' })}
    >
      {explainIn(names, errand.trouble)}
    </p>{/if}
  <div class="factions">
    {#each campaign.factions.keys() as faction (faction)}
      {const allies = $derived(alliesOf(faction))}
      <section class="card" style:--coat={colourOf(faction)}>
        <h2><Badge {faction} /> {names.faction(faction)}</h2>
        {#if allies.length > 0}<p class="faint">
            {t('atlas-allies', { factions: names.factions(allies) })}
          </p>{/if}
        <ul>
          {#each page.seats.filter((it) => it.seat.faction === faction) as it (it.seat.player)}
            {const isOwn = $derived(isSameSeat(it.seat, card.seat))}
            {const isFree = $derived(!it.member && !it.bot)}
            {const units = $derived(campaign.units.filter(({ seat }) => isSameSeat(seat, it.seat)))}
            <li>
              <p class="seat">
                <span>
                  <b class={{ faint: isFree }}>{it.seat.player}. {names.player(it)}</b>
                  {#if isOwn}({t('atlas-you')}){/if}
                  {#if it.missed > 0}<small class="alarm">
                      {t('atlas-missed', { turns: it.missed })}
                    </small>{/if}
                </span>
                {#if page.may.sit && (isOwn || isFree)}
                  {const label = $derived(t(isOwn ? 'atlas-leave-seat' : 'atlas-take-seat'))}
                  <button
                    class={['button', { primary: !card.seat }]}
                    aria-label="{label}: {names.seat(it.seat)}"
                    onclick={() => sit(isOwn ? null : it.seat)}
                  >
                    {label}
                  </button>
                {/if}
              </p>
              {#if units.length > 0}<Listed {campaign} {units} />{/if}
            </li>
          {/each}
        </ul>
      </section>
    {/each}
  </div>
  <p class="faint">
    {t('atlas-coordinator', { name: card.coordinator.name })}
    {#if card.deputy}{t('atlas-deputy', { name: card.deputy.name })}{/if}
  </p>
  {#if card.stage !== 'over' && (card.seat || card.has_desk)}
    <p>
      <button class="button" onclick={() => (wantsNotices = true)}>{t('atlas-notices')}</button>
    </p>
  {/if}
</div>

{#if wantsNotices}
  <Dialog title={t('atlas-notices')} onclose={() => (wantsNotices = false)}>
    <Notices lead={t('atlas-notices-lead')} route={season.route} />
  </Dialog>
{/if}

<style>
  .prose {
    max-width: 52rem;
  }
  .factions {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(21rem, 100%), 1fr));
    gap: 0.8rem;
    align-items: start;
  }
  section {
    padding: 0.8rem 1rem 0.3rem;
    border-top: 3px solid var(--coat);
    overflow-wrap: anywhere;
  }
  h2 {
    margin-bottom: 0.5rem;
  }
  li {
    padding: 0.5rem 0;
    border-top: 1px solid var(--rule);
  }
  .seat {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    justify-content: space-between;
  }
  .seat button {
    flex: none;
  }
  small {
    display: block;
  }
</style>
