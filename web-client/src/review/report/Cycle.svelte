<!-- One step of the report: its map, both sides' orders, what happened and every roll. -->
<script lang="ts">
  import { SIDES } from '../../armies';
  import { rollsOf, succeeded } from '../../dice/throws';
  import type { Roll, Telling } from '../../generated';
  import type { Point } from '../../geometry';
  import { chronicle, isAlike, isGrave } from '../../log/chronicle';
  import { seatInWords } from '../../log/rulings';
  import Terms from '../../log/Terms.svelte';
  import { named, t } from '../../words/language.svelte';
  import type { Narrator } from '../../words/narrator';
  import { clock, orderInWords } from '../wording';

  type Props = {
    step: Telling;
    title: string;
    before?: Telling;
    narrator: Narrator;
    size: Point;
    picture?: string;
  };
  const { step, title, before, narrator, size, picture }: Props = $props();
  const [width, height] = $derived(size);
  const chapters = $derived(
    chronicle(step.entries)
      .map(({ stage, lines }) => ({
        stage,
        events: lines.map(({ entry }) => entry.event).filter(({ event }) => event !== 'rolled'),
      }))
      .filter(({ events }) => events.length > 0),
  );

  /** Like rolls share a row, each under its own number. */
  const rows = $derived(
    rollsOf(step).reduce<[Roll, ...Roll[]][]>((rows, roll) => {
      const row = rows.find(
        ([{ test, sealed }]) =>
          test.unit === roll.test.unit && sealed === roll.sealed && isAlike(test, roll.test),
      );
      if (row) row.push(roll);
      else rows.push([roll]);
      return rows;
    }, []),
  );
</script>

<section>
  <h2>{title} <small class="faint">{clock(step.at) ?? ''}</small></h2>
  {#if picture}
    <svg viewBox="0 0 {width} {height}" role="img" aria-label={t('report-map', { title })}>
      <use href="#ground" /><image href={picture} {width} {height} />
    </svg>
    <h3 class="caption">{t('review-pane-orders')}</h3>
    <div class="orders">
      {#each SIDES as side (side)}
        <div class={side}>
          {#each step.received[side] as { seat, at, late, orders } (seat)}
            {const time = $derived(clock(at))}
            <h4>
              {seatInWords(narrator, side, seat)}
              <span class="faint">
                {late ? t('received-late') : time ? t('received-at', { time }) : ''}
              </span>
            </h4>
            {#each orders as order (order)}
              <p>
                <b>{narrator.unit(order.unit)}:</b>
                {orderInWords(narrator, order, before?.view)}
              </p>
            {:else}
              <p class="faint">{t('received-none')}</p>
            {/each}
          {:else}
            <h4>{narrator.army(side)}</h4>
            <p class="faint">{t('received-secret')}</p>
          {/each}
        </div>
      {/each}
    </div>
  {/if}
  {#if chapters.length > 0}
    <h3 class="caption">{t('report-events')}</h3>
    {#each chapters as { stage, events } (stage)}
      <p>
        <i>{named('stage', stage)}.</i>
        {#each events as event (event)}
          <span class={{ grave: isGrave(event) }}>{`${narrator.event(event)} `}</span>
        {/each}
      </p>
    {/each}
  {/if}
  {#if rows.length > 0}
    <h3 class="caption">{t('review-rolls')}</h3>
    <p class="faint key">{t('report-key')}</p>
    <table>
      <thead>
        <tr>
          {#each ['unit', 'roll', 'terms', 'faces'] as column (column)}
            <th>{t(`report-column-${column}`)}</th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as rolls (rolls)}
          {const [{ test, sealed }] = $derived(rolls)}
          <tr class={narrator.scenario.muster[test.unit]?.side}>
            <th>{narrator.unit(test.unit)}</th>
            <td>
              {narrator.roll(test)}
              <code class="faint">{test.rule}/{test.unit}{sealed ? ' *' : ''}</code>
            </td>
            <td><Terms {test} /></td>
            <td>
              {#each rolls as roll (roll)}
                <span class={['faces', { grave: succeeded(roll) }]}>
                  <sub>{roll.index}</sub>{roll.faces.join('+')}
                </span>
              {/each}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
    <p class="faint key">
      {t('report-numbers', { opening: step.opening.number })}
      <code>
        {[step.open_share, step.sealed_share ?? '–', step.nonces.blue, step.nonces.red].join(' ')}
      </code>
    </p>
  {/if}
</section>

<style>
  section {
    margin-top: 2rem;
    font-size: 0.9rem;
  }
  h2 {
    margin-bottom: 0.5rem;
    border-bottom: 1px solid var(--ink);
    font-size: 1.5rem;
    break-after: avoid;
  }
  small {
    float: right;
    font:
      0.85rem / 2 'Source Sans 3',
      sans-serif;
  }
  h3 {
    margin-top: 0.7rem;
    border-bottom: 1px solid var(--rule);
    break-after: avoid;
  }
  svg {
    display: block;
    width: 100%;
    max-height: 135mm;
  }
  .orders {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(16rem, 1fr));
    gap: 0 1.2rem;
  }
  h4,
  tbody th {
    color: var(--coat);
  }
  h4 span {
    font-weight: 400;
  }
  .grave {
    font-weight: 600;
  }
  table {
    width: 100%;
    font-size: 0.8rem;
    overflow-wrap: break-word;
  }
  tr {
    break-inside: avoid;
  }
  th,
  td {
    padding: 0.05rem 0.5rem 0.05rem 0;
    text-align: left;
    vertical-align: baseline;
  }
  code,
  .key {
    font-size: 0.72rem;
  }
  .key {
    margin: 0.2rem 0;
    break-inside: avoid;
  }
  h3 + .key {
    break-after: avoid;
  }
  .faces {
    display: inline-block;
    margin-right: 0.45em;
    white-space: nowrap;
  }
  .faces.grave {
    text-decoration: underline;
  }
  sub {
    display: inline-block;
    margin-right: 0.15em;
    font-size: 0.7em;
    font-weight: 400;
    line-height: 0;
    color: var(--faint);
  }
</style>
