<!-- A battle that the server makes from a period, a size and a seed, which together are its name. -->
<script lang="ts">
  import type { BattleSize, Kind, Scenario } from '../generated';
  import { json, troubleOf, type Trouble } from '../net/api';
  import { recall, remember } from '../net/storage';
  import ScenarioCard from '../start/ScenarioCard.svelte';
  import Sides from '../start/Sides.svelte';
  import Icon from '../ui/Icon.svelte';
  import { BOOKS } from '../words/catalogue';
  import { named, t } from '../words/language.svelte';
  import { explain } from '../words/trouble';

  const SIZES: BattleSize[] = ['small', 'medium', 'large'];
  const LAST_SEED = 2 ** 32 - 1;
  /** Short enough to say aloud. */
  const draw = () => String(Math.floor(Math.random() * 1e6));

  let book = $state(BOOKS.find((it) => it === recall('quick-book')) ?? 'napoleonic');
  let size = $state(SIZES.find((it) => it === recall('quick-size')) ?? 'small');
  let seed = $state(draw());
  const isSeed = $derived(/^\d+$/.test(seed.trim()) && Number(seed) <= LAST_SEED);
  const name = $derived(isSeed ? `quick-${book}-${size}-${Number(seed)}` : undefined);

  /** The last one stays until the next has come, so that the page does not jump. */
  let scenario = $state.raw<Scenario>();
  let trouble = $state.raw<Trouble>();

  async function show(wanted = name) {
    if (!wanted) return;
    try {
      const made = await json<Scenario>(`scenarios/${wanted}`);
      if (wanted === name) [scenario, trouble] = [made, undefined];
    } catch (error) {
      if (wanted === name) trouble = troubleOf(error);
    }
  }
  $effect(() => void show());

  function armyOf({ muster }: Scenario): string {
    const kinds = muster.flatMap(({ side, kind }) =>
      side === 'blue' && kind !== 'dummy' ? kind : [],
    );
    const count = (kind: Kind) => kinds.filter((it) => it === kind).length;
    const distinct = [...new Set(kinds)].sort((one, other) => count(other) - count(one));
    return distinct
      .map((kind) => `${named('kind', kind)} × ${count(kind)}`.replaceAll(' ', '\u00a0'))
      .join(', ');
  }
</script>

<section class="stack" aria-label={t('quick-title')}>
  <div class="row heading">
    <h3>{t('quick-title')}</h3>
    <p class="faint">{t('quick-lead')}</p>
  </div>
  <div class="row choices">
    <label>
      <span class="caption">{t('quick-period')}</span>
      <select bind:value={book} onchange={(it) => remember('quick-book', it.currentTarget.value)}>
        {#each BOOKS as it (it)}<option value={it}>{named('period', it)}</option>{/each}
      </select>
    </label>
    <label>
      <span class="caption">{t('quick-size')}</span>
      <select bind:value={size} onchange={(it) => remember('quick-size', it.currentTarget.value)}>
        {#each SIZES as it (it)}<option value={it}>{named('battle-size', it)}</option>{/each}
      </select>
    </label>
    <label>
      <span class="caption">{t('quick-seed')}</span>
      <input
        type="text"
        inputmode="numeric"
        autocomplete="off"
        aria-invalid={!isSeed}
        bind:value={seed}
      />
    </label>
    <button class="button" onclick={() => (seed = draw())}>
      <Icon name="dice" />{t('quick-another')}
    </button>
  </div>
  {#if !isSeed}
    <p class="alarm" role="alert">{t('quick-bad-seed', { most: String(LAST_SEED) })}</p>
  {:else if trouble}
    <p class="row">
      <span class="alarm" role="status">{explain(trouble)}</span>
      <button class="button" onclick={() => show()}>{t('quick-again')}</button>
    </p>
  {/if}
  {#if scenario}
    <div aria-busy={scenario.name !== name}>
      <ScenarioCard {scenario} alone>
        <p class="army">
          <span class="caption">{t('quick-each-side')}</span><br />{armyOf(scenario)}
        </p>
        <Sides {scenario} />
        <a href="#/editor/from/{scenario.name}">{t('quick-edit')}</a>
      </ScenarioCard>
    </div>
  {/if}
</section>

<style>
  section {
    padding: 0.5rem 0 1.2rem;
  }
  .heading {
    gap: 0.1rem 1rem;
    align-items: baseline;
    padding-bottom: 0.4rem;
    border-bottom: 3px double #b5a47c;
  }
  h3 {
    font-size: 1.4rem;
  }
  .choices {
    gap: 0.5rem 0.8rem;
    align-items: end;
  }
  label {
    display: grid;
  }
  .choices :is(select, input, button) {
    height: 2.4rem;
  }
  input {
    width: 7.5rem;
  }
  .army {
    margin-bottom: 0.4rem;
  }
  a {
    align-self: center;
    padding: 0.3rem;
  }
</style>
