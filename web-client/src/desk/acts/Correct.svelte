<!-- The dialog of a correction. Given a battle, it calls that off. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { BattleNumber, Correction } from '../../generated';
  import Dialog from '../../ui/Dialog.svelte';
  import { t } from '../../words/language.svelte';
  import type { Office } from '../office.svelte';
  import CorrectUnit from './CorrectUnit.svelte';
  import Previewed from './Previewed.svelte';

  const props: { office: Office; battle?: BattleNumber } = $props();
  const { office, battle } = untrack(() => ({ ...props }));
  const { campaign, view, page, names } = office.season;
  const act = battle === undefined ? 'correct' : 'call-off';
  const verb = $derived(t(`desk-act-${act}`));
  const hasMap = campaign.places.length > 0;
  const kinds = [
    ...(hasMap && page.may.correct_units ? (['unit', 'holder'] as const) : []),
    ...(page.may.correct_units ? (['points'] as const) : []),
    ...(view.ending ? [] : (['last-turn'] as const)),
  ];

  let kind = $state(kinds[0]);
  let ofUnit = $state.raw<Correction>();
  let place = $state(0);
  let holder = $derived(view.holders[place] ?? null);
  let faction = $state(0);
  let by = $state(0);
  let turn = $state(view.last_turn);

  const correction = $derived.by((): Correction | undefined => {
    if (battle !== undefined) return { of: 'call-off', battle };
    if (kind === 'holder') return { of: kind, place, faction: holder };
    if (kind === 'points') return { of: kind, faction, by };
    return kind === 'last-turn' ? { of: kind, turn } : ofUnit;
  });
</script>

{#snippet factions()}
  {#each campaign.factions.keys() as value (value)}
    <option {value}>{names.faction(value)}</option>
  {/each}
{/snippet}

<Dialog
  wide={battle === undefined}
  title={battle === undefined ? verb : `${verb}: ${office.battleName(battle)}`}
  onclose={office.close}
>
  <Previewed
    {office}
    ruling={correction && { do: 'correct', correction }}
    {verb}
    outcome={t(`desk-done-${act}`, { battle: office.battleName(battle ?? 0) })}
  >
    <p>{t(`desk-act-${act}-lead`)}</p>
    {#if battle === undefined}
      {#if !page.may.correct_units}<p class="faint">{t('desk-no-units')}</p>{/if}
      <div class="row" role="radiogroup" aria-label={t('desk-correct-what')}>
        {#each kinds as value (value)}
          <label>
            <input type="radio" name="kind" {value} bind:group={kind} />{t(`desk-of-${value}`)}
          </label>
        {/each}
      </div>
      {#if kind === 'unit'}
        <CorrectUnit {view} {names} seats={page.seats} onchange={(it) => (ofUnit = it)} />
      {:else if kind === 'holder'}
        <div class="fields">
          <label>
            <span class="caption">{t('desk-place')}</span>
            <select bind:value={place}>
              {#each campaign.places.keys() as value (value)}
                <option {value}>{names.place(value)}</option>
              {/each}
            </select>
          </label>
          <label>
            <span class="caption">{t('desk-holder')}</span>
            <select bind:value={holder}>
              <option value={null}>{t('desk-nobody')}</option>
              {@render factions()}
            </select>
          </label>
        </div>
      {:else if kind === 'points'}
        <div class="fields">
          <label>
            <span class="caption">{t('desk-faction')}</span>
            <select bind:value={faction}>{@render factions()}</select>
          </label>
          <label>
            <span class="caption">{t('desk-points-by')}</span>
            <input type="number" required bind:value={by} />
          </label>
        </div>
      {:else}
        <label>
          <span class="caption">{t('desk-of-last-turn')}</span>
          <input type="number" required min="1" bind:value={turn} />
        </label>
      {/if}
    {/if}
  </Previewed>
</Dialog>

<style>
  .row {
    gap: 0 1.4rem;
  }
</style>
