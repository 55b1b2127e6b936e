<!-- A unit that is being added. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { SIDES } from '../armies';
  import type { Arms, Class, Decree, Powers, Side } from '../generated';
  import { named, t } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import type { Bench } from './bench.svelte';
  import ClassField from './ClassField.svelte';
  import Reasoned from './Reasoned.svelte';
  import Whereabouts from './Whereabouts.svelte';

  const { bench, narrator, powers }: { bench: Bench; narrator: Narrator; powers: Powers } =
    $props();
  let side = $state<Side>('blue');
  let name = $state('');
  let chosen = $state(0);
  let figures = $state(12);
  let rank = $state<Class>('C');
  let arms = $state<Arms>('sword');
  let leader = $state<number>();

  const { edge } = $derived(narrator.scenario.armies[side]);
  const type = $derived(powers.kinds[chosen]);
  const hasClass = $derived(powers.classes && !!type?.most_figures);
  const generals = $derived(
    [...narrator.scenario.muster.entries()].flatMap(([id, it]) =>
      it.side === side && it.commission && type?.kind !== 'dummy' ? id : [],
    ),
  );
  const decree = $derived.by((): Decree | undefined => {
    if (!type) return;
    const recruit = {
      side,
      name,
      kind: type.kind,
      figures,
      class: hasClass ? rank : undefined,
      weapon: type.weapons.find((it) => it === arms),
      general: generals.find((it) => it === leader),
    };
    const { at: to, facing } = bench.pose;
    return { do: 'rule', ruling: { rule: 'add', recruit, to, facing } };
  });

  /** It faces away from its own edge, until he turns it. */
  $effect(() => {
    const facing = 90 * ['south', 'west', 'north', 'east'].indexOf(edge);
    untrack(() => bench.place({ facing }));
  });
</script>

<h2>{t('act-add')}</h2>
<Reasoned
  {bench}
  {narrator}
  {decree}
  verb={t('add-verb')}
  ondone={() => bench.hold(bench.battle.view.own.at(-1)?.id)}
>
  <div class="pairs">
    <label>
      <span class="caption">{t('act-army')}</span>
      <select bind:value={side}>
        {#each SIDES as value (value)}<option {value}>
            {narrator.army(value)}
          </option>{/each}
      </select>
    </label>
    <label>
      <span class="caption">{t('add-kind')}</span>
      <select bind:value={chosen}>
        {#each powers.kinds as { kind }, value (kind)}<option {value}>
            {named('kind', kind)}
          </option>{/each}
      </select>
    </label>
    <label>
      <span class="caption">{t('add-name')}</span>
      <input type="text" required maxlength="200" autocomplete="off" bind:value={name} />
    </label>
    {#if type?.most_figures}
      <label>
        <span class="caption">{t('alter-figures')}</span>
        <input type="number" required min="1" max={type.most_figures} bind:value={figures} />
      </label>
    {/if}
    {#if hasClass}<ClassField bind:value={rank} />{/if}
    {#if type?.weapons.length}
      <label>
        <span class="caption">{t('add-weapon')}</span>
        <select bind:value={arms}>
          {#each type.weapons as value (value)}<option {value}>
              {named('arms', value)}
            </option>{/each}
        </select>
      </label>
    {/if}
    {#if generals.length > 0}
      <label>
        <span class="caption">{t('add-general')}</span>
        <select bind:value={leader}>
          <option value={undefined}>{t('add-no-general')}</option>
          {#each generals as value (value)}<option {value}>{narrator.unit(value)}</option>{/each}
        </select>
      </label>
    {/if}
  </div>
  <p class="faint">{t('add-lead')}</p>
  <Whereabouts {bench} />
</Reasoned>

<style>
  h2 {
    font-size: 1.3rem;
  }
  .pairs {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5rem;
  }
</style>
