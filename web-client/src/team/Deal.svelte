<!-- Deals out a side's troops among its seats: by brigades, or unit by unit. -->
<script lang="ts">
  import type { Sitter } from '../battle/sitter.svelte';
  import type { SeatId, Side } from '../generated';
  import { commandsOf } from '../orders/roster';
  import { t } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';

  interface Props {
    session: Sitter;
    narrator: Narrator;
    side: Side;
    /** Once it has settled, the list shows again what the server holds. */
    onassign: (seat: SeatId, units: number[]) => unknown;
  }

  const { session, narrator, side, onassign }: Props = $props();
  const seats = $derived(session.sitting.seats.filter((it) => it.side === side));
  const labelOf = (id: SeatId) =>
    session.seated(id)?.taken ? session.nameOf(id) : t('deal-empty', { name: session.nameOf(id) });

  function holderOf(units: number[]): string {
    const holders = new Set(units.map((unit) => session.holderOf(unit)));
    return holders.size === 1 ? String([...holders][0] ?? '') : '';
  }

  async function assign(select: HTMLSelectElement, units: number[]) {
    await onassign(Number(select.value), units);
    select.value = holderOf(units);
  }
</script>

{#snippet holder(units: number[], name: string)}
  <select
    aria-label={t('deal-to', { name })}
    value={holderOf(units)}
    onchange={({ currentTarget }) => assign(currentTarget, units)}
  >
    <option value="" disabled hidden>{t('deal-shared')}</option>
    {#each seats as { seat } (seat)}<option value={String(seat)}>{labelOf(seat)}</option>{/each}
  </select>
{/snippet}

<ul>
  {#each commandsOf(narrator.scenario.muster, side) as { general, units } (general)}
    {const all = $derived(general === undefined ? units : [general, ...units])}
    {const name = $derived(general === undefined ? t('deal-rest') : narrator.unit(general))}
    <li>
      <details>
        <summary>
          <b>{name}</b>
          {#if units.length > 0}<small class="faint">
              {t('deal-units', { units: units.length })}
            </small>{/if}
        </summary>
        {#each all as unit (unit)}
          <p>{narrator.unit(unit)} {@render holder([unit], narrator.unit(unit))}</p>
        {/each}
      </details>
      {@render holder(all, t(general === undefined ? 'deal-all-rest' : 'deal-whole', { name }))}
    </li>
  {/each}
</ul>

<style>
  li {
    position: relative;
    border-top: 1px solid var(--rule);
  }
  select {
    flex: none;
    width: min(11rem, 42vw);
  }
  li > :global(select) {
    position: absolute;
    top: 0.25rem;
    right: 0;
  }
  summary {
    min-height: 2.6rem;
    padding: 0.6rem min(11.5rem, 44vw) 0.45rem 0;
  }
  p {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    justify-content: space-between;
    padding: 0 0 0.25rem 1.1rem;
  }
  @media (pointer: coarse) {
    summary {
      min-height: 2.9rem;
    }
  }
</style>
