<!-- One thing about one unit. Each field begins as the unit now has it. -->
<script lang="ts">
  import type { Names } from '../../campaign/names';
  import type { CampaignSeated, CampaignView, Correction } from '../../generated';
  import { local, named, t } from '../../words/language.svelte';
  import { BAPTISMS, FATES } from '../result/lines';

  interface Props {
    view: CampaignView;
    names: Names;
    seats: CampaignSeated[];
    onchange: (correction: Correction | undefined) => void;
  }

  const { view, names, seats, onchange }: Props = $props();
  const { factions, places, units } = $derived(names.campaign);

  let unit = $state(0);
  const { muster, seat } = $derived({ ...units[unit] });
  const men = $derived(muster?.retinue?.men ?? []);
  const own = $derived(seats.filter((it) => it.seat.faction === seat?.faction));
  const kinds = $derived([
    ...(muster?.kind === 'dummy' ? [] : (['strength'] as const)),
    'position' as const,
    ...(muster?.kind === 'dummy' || muster?.commission ? [] : (['experience'] as const)),
    ...(muster?.kind === 'dummy' || muster?.commission || muster?.retinue
      ? []
      : (['baptism'] as const)),
    ...(men.length > 0 ? (['man'] as const) : []),
    ...(own.length > 1 ? (['command'] as const) : []),
  ]);
  let wanted = $state<(typeof kinds)[number]>('strength');
  const of = $derived(kinds.includes(wanted) ? wanted : 'position');

  const troop = $derived.by(() => {
    const copy = $state(structuredClone(view.troops.find((it) => it.unit === unit)?.troop));
    return copy;
  });
  let man = $derived(
    Math.max(
      0,
      men.findIndex(({ name }) => name),
    ),
  );
  let fate = $derived(troop?.fallen?.find((it) => it.man === man)?.fate ?? null);

  $effect(() => {
    if (!troop) return onchange(undefined);
    const { at: to, figures, wounded, killed, captured, experience, baptism, player } = troop;
    const all = {
      strength: { of: 'strength', unit, figures, wounded, killed, captured },
      position: { of: 'position', unit, to },
      experience: { of: 'experience', unit, experience },
      baptism: { of: 'baptism', unit, baptism },
      man: { of: 'man', unit, man, fate },
      command: { of: 'command', unit, player },
    } satisfies Record<string, Correction>;
    onchange(all[of]);
  });
</script>

<div class="fields">
  <label>
    <span class="caption">{t('sheet-unit')}</span>
    <select bind:value={unit}>
      {#each factions.keys() as faction (faction)}
        <optgroup label={names.faction(faction)}>
          {#each view.troops.filter((it) => units[it.unit]?.seat.faction === faction) as it (it.unit)}
            <option value={it.unit}>{names.unit(it.unit)}</option>
          {/each}
        </optgroup>
      {/each}
    </select>
  </label>
  <label>
    <span class="caption">{t('desk-correct-what')}</span>
    <select bind:value={() => of, (kind) => (wanted = kind)}>
      {#each kinds as value (value)}<option {value}>{t(`desk-of-${value}`)}</option>{/each}
    </select>
  </label>
</div>
{#if troop}
  <div class="fields">
    {#if of === 'strength'}
      {#each ['figures', 'wounded', 'killed', 'captured'] as const as count (count)}
        <label>
          <span class="caption">{t(`desk-count-${count}`)}</span>
          <input type="number" required min="0" bind:value={troop[count]} />
        </label>
      {/each}
    {:else if of === 'man'}
      <label>
        <span class="caption">{t('desk-of-man')}</span>
        <select bind:value={man}>
          {#each men as { name, role }, value (value)}
            <option {value}>
              {name
                ? local(name)
                : role
                  ? named('man', role)
                  : t('man-number', { number: value + 1 })}
            </option>
          {/each}
        </select>
      </label>
      <label>
        <span class="caption">{t('desk-fate')}</span>
        <select bind:value={fate}>
          <option value={null}>{t('desk-unhurt')}</option>
          {#each FATES as value (value)}<option {value}>{named('fate', value)}</option>{/each}
        </select>
      </label>
    {:else}
      <label>
        <span class="caption">{t(`desk-of-${of}`)}</span>
        {#if of === 'experience'}
          <input type="number" required bind:value={troop.experience} />
        {:else if of === 'position'}
          <select bind:value={troop.at}>
            <option value={null}>{t('desk-off-map')}</option>
            {#each places.keys() as value (value)}<option {value}>
                {names.place(value)}
              </option>{/each}
          </select>
        {:else if of === 'baptism'}
          <select bind:value={troop.baptism}>
            {#each BAPTISMS as value (value)}
              <option {value}>{t(`sheet-baptism-${value}`)}</option>
            {/each}
          </select>
        {:else}
          <select bind:value={troop.player}>
            {#each own as { seat, member } (seat.player)}
              <option value={seat.player}>
                {names.seat(seat)}{member ? `: ${member.name}` : ''}
              </option>
            {/each}
          </select>
        {/if}
      </label>
    {/if}
  </div>
{/if}
