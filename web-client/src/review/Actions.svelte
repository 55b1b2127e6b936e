<!-- What can be taken away from a replay: a link, a trial, a case, the report and the record. -->
<script lang="ts">
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import { save } from '../ui/save';
  import { t } from '../words/language.svelte';
  import type { Narrator } from '../words/narrator';
  import Link from './Link.svelte';
  import type { Replay } from './replay.svelte';
  import { writeReport } from './report/write';

  type Props = { replay: Replay; narrator: Narrator; onsuppose: () => void };
  const { replay, narrator, onsuppose }: Props = $props();
  const { review, archive, scenario, step, opening, playback } = $derived(replay);
  let open = $state<'link' | 'save'>();
  let making = $state<string>();

  const files = $derived(
    [
      { kind: 'report', ending: '-report.html', make: () => writeReport(replay, narrator) },
      replay.hasTruth &&
        step.closing === 'resolution' && {
          kind: 'case',
          ending: `-cycle-${step.cycle}.toml`,
          make: () => archive.case(opening),
        },
      replay.hasTruth &&
        !!review.verification &&
        !review.uploaded && { kind: 'record', ending: '.jsonl', make: archive.record },
    ].filter((file) => file !== false),
  );

  async function make({ kind, ending, make }: (typeof files)[number]) {
    if (making) return;
    making = kind;
    const contents = await replay.attempt(make);
    if (contents) save(`${scenario.name}-${review.battle.slice(0, 8)}${ending}`, contents);
    [making, open] = [undefined, undefined];
  }

  function show(dialog: typeof open) {
    playback.pause();
    open = dialog;
  }
</script>

<div class="actions">
  <button
    class="button"
    disabled={step.cycle === 0 || step.closing !== 'resolution'}
    onclick={() => (playback.pause(), onsuppose())}
  >
    <Icon name="dice" />{t('review-what-if')}
  </button>
  <button class="button" onclick={() => show('link')}>
    <Icon name="arrow" />{t('review-link')}
  </button>
  <button class="button" onclick={() => show('save')}>
    <Icon name="download" />{t('review-save')}
  </button>
</div>

{#if open === 'link'}
  <Dialog title={t('review-link')} onclose={() => (open = undefined)}>
    <Link {replay} label={t('review-link-moment')} />
  </Dialog>
{:else if open === 'save'}
  <Dialog title={t('review-save')} onclose={() => (open = undefined)}>
    {#each files as file (file.kind)}
      <button class="card file" aria-busy={making === file.kind} onclick={() => make(file)}>
        <b>{t(`review-file-${file.kind}`, { cycle: step.cycle })}</b>
        <span class="faint">{t(`review-file-${file.kind}-about`)}</span>
      </button>
    {/each}
    <p role="status">
      {#if making}<b><Icon name="clock" /> {t('review-making')}</b>{/if}
    </p>
  </Dialog>
{/if}

<style>
  .actions {
    display: flex;
    gap: 0.4rem;
    padding: 0.45rem 0.6rem;
    border-top: 1px solid var(--rule);
    background: var(--shade);
  }
  .actions button {
    flex: 1 1 auto;
    padding: 0.3rem 0.4rem;
    white-space: nowrap;
  }
  .file {
    display: grid;
    padding: 0.6rem 0.9rem;
    background: var(--paper);
  }
  .file:hover {
    border-color: var(--ink);
  }
</style>
