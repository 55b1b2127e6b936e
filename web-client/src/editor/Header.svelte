<!-- The editor's top bar: whether the work is safe, and saving, downloading and playing it. -->
<script lang="ts">
  import icon from '../icon.svg';
  import { Errand } from '../net/errand.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import LanguageSwitch from '../ui/LanguageSwitch.svelte';
  import { save } from '../ui/save';
  import Tool from '../ui/Tool.svelte';
  import { t } from '../words/language.svelte';
  import { useEditor } from './editor.svelte';
  import Play from './Play.svelte';
  import Refusal from './Refusal.svelte';
  import { spoken } from './wording';

  const editor = useEditor();
  const { folio } = editor;
  const errand = new Errand();
  const title = $derived(spoken(editor.draft.title));
  const { trouble } = $derived(errand);
  const standing = $derived(folio.isSaved ? 'saved' : folio.isAtRisk ? 'at-risk' : 'kept');
  let isPlaying = $state(false);

  export const keep = () => errand.run(() => folio.save());

  async function download() {
    const file = new Blob([await folio.text()], { type: 'application/toml' });
    save(`${editor.draft.name}.toml`, file);
  }

  /** The errand forgets its trouble as it begins, and the revision with it. */
  const overwrite = (revision: number) => errand.run(() => folio.save(revision));

  async function play() {
    await folio.save();
    isPlaying = true;
  }
</script>

<svelte:head><title>{title} · Tinfield</title></svelte:head>

<header>
  <a href="#/editor" title={t('editor-back')}><img src={icon} alt={t('editor-back')} /></a>
  <h1>{title}</h1>
  <span class="standing {standing}" role="status">{t(`editor-standing-${standing}`)}</span>
  <span class="language"><LanguageSwitch /></span>
  <Tool icon="download" label={t('editor-download')} onclick={() => errand.run(download)} />
  <button class="button" aria-busy={errand.busy} onclick={keep}>
    {#if folio.isSaved}<Icon name="tick" />{/if}{t('editor-save')}
  </button>
  <button class="button play" onclick={() => errand.run(play)}>{t('editor-play')}</button>
</header>

{#if trouble?.code === 'saved-elsewhere'}
  {const { revision } = $derived(trouble)}
  <Dialog title={t('editor-conflict')} onclose={() => (errand.trouble = undefined)}>
    <p>{t('editor-conflict-lead')}</p>
    <button class="button large" onclick={() => errand.run(() => folio.saveApart())}>
      {t('editor-conflict-both')}
    </button>
    <button class="button large" onclick={() => errand.run(() => folio.fetch())}>
      {t('editor-conflict-theirs')}
    </button>
    <button class="button large" onclick={() => overwrite(revision)}>
      {t('editor-conflict-mine')}
    </button>
  </Dialog>
{:else if trouble}
  <Dialog title={t('editor-failed')} onclose={() => (errand.trouble = undefined)}>
    <Refusal {trouble} />
    <p>{t(`editor-standing-${standing}`)}</p>
  </Dialog>
{:else if isPlaying && folio.work.saved}
  <Dialog wide title={t('editor-play')} onclose={() => (isPlaying = false)}>
    <Play name={folio.work.saved.name} key={folio.work.key} />
  </Dialog>
{/if}

<style>
  header {
    grid-area: header;
    display: flex;
    gap: 0.6rem;
    align-items: center;
    height: 3rem;
    padding: 0 0.7rem;
    white-space: nowrap;
    color: var(--paper);
    background: var(--ink);
  }
  img {
    display: block;
    width: 1.6rem;
  }
  h1 {
    flex: 1;
    overflow: hidden;
    font-size: 1.35rem;
    text-overflow: ellipsis;
  }
  .standing {
    font-size: 0.9rem;
  }
  .at-risk {
    color: var(--gold);
  }
  .play {
    font-weight: 600;
    background: var(--gold);
  }
  @media (width < 760px) {
    header {
      gap: 0.35rem;
    }
    .standing:not(.at-risk),
    .language {
      display: none;
    }
    .at-risk {
      position: absolute;
      inset: 3rem 0 auto;
      z-index: 1;
      padding: 0.2rem 0.7rem;
      white-space: normal;
      background: var(--ink);
    }
  }
</style>
