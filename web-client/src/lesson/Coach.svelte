<!-- Above the table in the lesson: what has just happened, and the one thing to do next. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import type { Battle } from '../battle/session.svelte';
  import type { Seat } from '../net/seats';
  import { variantOf, withOrder } from '../orders/steps';
  import { centre } from '../table/scene';
  import type { Table } from '../table/table.svelte';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../words/language.svelte';
  import Farewell from './Farewell.svelte';
  import Gesture from './Gesture.svelte';
  import { noteLearnt } from './lesson';
  import { ring } from './ring';
  import { sightsOf, TOPICS } from './sights';
  import { taskOf, type Task } from './tasks';

  const { table, battle, seat }: { table: Table; battle: Battle; seat: Seat } = $props();
  const { planner, playback } = $derived(table);
  const { staff, draft } = $derived(planner);
  let usesKeys = $state(false);

  // A cycle that is being played is not given away.
  const sights = $derived(sightsOf(battle.scenario, battle.reports.slice(0, playback.report)));
  const isComplete = $derived(sights.length === TOPICS.length);
  const task = $derived(taskOf(battle, staff.options, draft.orders));
  const refused = $derived(draft.isPreviewed && !draft.sketch ? draft.preview.objections : []);
  const isSelected = $derived(!!task && String(planner.selection) === String(task.unit));

  const moment = $derived.by(() => {
    if (playback.timeline) return playback.playing ? 'watch' : 'past';
    if (battle.view.outcome) return 'end';
    if (!planner.canOrder || staff.options.length === 0) return 'wait';
    if (refused.length > 0) return 'refused';
    if (task) return task.state === 'given' ? 'commit' : 'order';
    return isComplete ? 'end' : 'commit';
  });
  const asked = $derived(moment === 'order' ? task : undefined);

  const line = $derived.by(() => {
    if (moment === 'end') return t(isComplete ? 'lesson-end' : 'lesson-end-early');
    if (moment === 'commit') return t('lesson-commit', { topic: task?.topic ?? 'none' });
    return t(asked ? `lesson-${asked.topic}` : `lesson-${moment}`, { state: asked?.state ?? '' });
  });

  const aside = $derived.by(() => {
    if (moment === 'commit' && task) return t('lesson-why', { topic: task.topic });
    if (!['order', 'commit', 'end'].includes(moment)) return '';
    const fresh = sights.filter(({ cycle }) => cycle === battle.reports.at(-1)?.cycle);
    if (battle.view.cycle === 1) return t('lesson-welcome');
    const told = fresh.map(({ topic, how, figures = 0 }) =>
      t(`lesson-saw-${topic}`, { how, figures }),
    );
    return told.join(' ');
  });

  const keys = $derived(
    asked ? t(`lesson-keys-${asked.topic}`) : moment === 'commit' && t('lesson-keys-commit'),
  );

  function placeOf(unit: number) {
    const piece = table.scene.pieces.find(({ id }) => id === unit);
    return piece && centre(piece);
  }

  const gesture = $derived.by(() => {
    const from = asked && !planner.quarry && placeOf(asked.unit);
    if (!from) return;
    const { action } = asked;
    const to = 'to' in action ? action.to : 'target' in action ? placeOf(action.target) : undefined;
    return to || !isSelected ? { from, to } : undefined;
  });

  /** The next button on the way to the order, where a drag is not the way. */
  const control = $derived.by(() => {
    if (moment === 'commit') return 'commit';
    if (!asked) return '';
    const { action, unit } = asked;
    if (!isSelected) return usesKeys ? `unit-${unit}` : '';
    if ('to' in action) return '';
    if (!('target' in action) || planner.quarry) return variantOf(action);
    return planner.tool ? `target-${action.target}` : usesKeys ? variantOf(action) : '';
  });

  async function demonstrate(task: Task | undefined) {
    const sound = draft.orders.filter(({ unit }) => !refused.some((it) => it.unit === unit));
    const isWanted = task && task.state !== 'given';
    planner.write(isWanted ? withOrder(sound, task.unit, { actions: [task.action] }) : sound);
    if (task) table.pick([task.unit]);
    // The button that was pressed is gone.
    await tick();
    document.querySelector<HTMLElement>('[data-ringed]')?.focus();
  }

  // The panel is dozens of tab stops away from the army list.
  const focuses = $derived(usesKeys && (isSelected || moment === 'commit'));
  $effect(() => (control ? ring(control, focuses) : undefined));

  // A learner who has zoomed in must still see what each new step points at.
  const step = $derived(playback.timeline ? undefined : task?.topic);
  $effect(() => {
    if (step) untrack(() => table.look(undefined));
  });

  $effect(() => {
    if (moment === 'end') noteLearnt(seat.battle);
  });

  // The army is already where the lesson needs it, so the first thing to do is an order.
  $effect(() => untrack(() => void (battle.view.cycle === 0 && planner.commit())));
</script>

<svelte:window
  onkeydown={({ key }) => (usesKeys ||= !['Shift', 'Control', 'Alt', 'Meta'].includes(key))}
  onpointerup={() => (usesKeys = false)}
/>

<section aria-label={t('lesson')}>
  <ol>
    {#each TOPICS as topic, index (topic)}
      {const isSeen = $derived(sights.some((sight) => sight.topic === topic))}
      {const isNow = $derived(topic === task?.topic && !playback.timeline)}
      <li class={{ seen: isSeen }} aria-current={isNow ? 'step' : undefined}>
        {#if isSeen}
          <b role="img" aria-label={t('lesson-seen')}><Icon name="tick" /></b>
        {:else}
          <b>{index + 1}</b>
        {/if}
        <span>{t(`lesson-topic-${topic}`)}</span>
      </li>
    {/each}
  </ol>
  <div class="tools">
    {#if moment === 'order' || moment === 'refused'}
      <button class="link" onclick={() => demonstrate(task)}>{t('lesson-show')}</button>
    {:else if moment === 'past'}
      <button class="link" onclick={() => playback.finish()}>{t('replay-present')}</button>
    {/if}
    <a class="tool" href="#/" title={t('lesson-leave')} aria-label={t('lesson-leave')}>
      <Icon name="close" />
    </a>
  </div>
  <div class="words" role="status">
    <p class="aside">{aside}</p>
    <p class="line">
      {line}
      {#if usesKeys && keys}<kbd>{keys}</kbd>{/if}
    </p>
  </div>
  {#if moment === 'end'}<div class="ways"><Farewell {isComplete} /></div>{/if}
  {#if gesture}<Gesture camera={table.camera} {...gesture} />{/if}
</section>

<style>
  section {
    position: relative;
    z-index: 1;
    display: grid;
    flex: none;
    grid-template-columns: 1fr auto;
    align-items: center;
    padding: 0.2rem 0.4rem 0.75rem 1rem;
    background: var(--cream);
    box-shadow: inset 0 -3px var(--gold);
  }
  ol,
  li,
  .tools {
    display: flex;
    gap: 0.35rem;
    align-items: center;
  }
  ol {
    gap: 1rem;
    font-size: 0.88rem;
    color: var(--faint);
  }
  b {
    display: grid;
    place-items: center;
    width: 1.35rem;
    height: 1.35rem;
    border: 1px solid currentColor;
    border-radius: 50%;
    font-size: 0.78rem;
  }
  [aria-current] {
    font-weight: 600;
    color: var(--ink);
  }
  [aria-current] b {
    background: var(--gold);
  }
  .seen b {
    border-color: var(--good);
    color: var(--cream);
    background: var(--good);
  }
  .link {
    padding: 0.4rem;
    font-size: 0.88rem;
    color: var(--faint);
    text-decoration: underline;
  }
  .words,
  .ways {
    grid-column: 1 / -1;
    padding-right: 0.6rem;
  }
  /* Room for the longest words, so that the table does not jump from one step to the next. */
  .words {
    display: grid;
    gap: 0.1rem;
    align-content: center;
    min-height: 3.3rem;
  }
  .ways {
    padding-top: 0.4rem;
  }
  .aside {
    color: var(--faint);
  }
  .line {
    font: 700 1.3rem / 1.2 var(--serif);
  }
  kbd {
    padding: 0.05rem 0.45rem;
    border-radius: 3px;
    font:
      400 0.88rem 'Source Sans 3',
      sans-serif;
    vertical-align: 0.1em;
    background: var(--shade);
  }
  @media (width < 1400px) {
    .words {
      min-height: 4.4rem;
    }
  }
  @media (width < 600px), (height < 500px) {
    section {
      padding: 0 0.1rem 0.5rem 0.7rem;
    }
    ol {
      gap: 0.35rem;
    }
    li:not([aria-current]) span {
      position: absolute;
      clip-path: inset(50%);
    }
    .words {
      min-height: 4.9rem;
    }
    .aside {
      font-size: 0.87rem;
      line-height: 1.2;
    }
    .line {
      font-size: 1.05rem;
    }
  }
  @media (height < 500px) {
    .words {
      min-height: 2.6rem;
    }
  }
  :global([data-ringed]) {
    scroll-margin: 0.6rem;
    position: relative;
    z-index: 1;
    box-shadow:
      0 0 0 3px var(--gold),
      0 0 0 4px var(--ink);
    animation: beckon 1.6s ease-out infinite;
  }
  @keyframes beckon {
    from {
      box-shadow:
        0 0 0 3px var(--gold),
        0 0 0 4px var(--ink),
        0 0 0 4px var(--gold);
    }
    to {
      box-shadow:
        0 0 0 3px var(--gold),
        0 0 0 4px var(--ink),
        0 0 0 14px transparent;
    }
  }
</style>
