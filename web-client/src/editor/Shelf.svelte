<!-- The editor's first page: the ways to begin, and the work in hand. -->
<script lang="ts">
  import type { BookName } from '../generated';
  import { api } from '../net/api';
  import { Errand } from '../net/errand.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import Page from '../ui/Page.svelte';
  import { BOOKS } from '../words/catalogue';
  import { local, named, t, words } from '../words/language.svelte';
  import { workshop } from './api';
  import Refusal from './Refusal.svelte';
  import { spoken } from './wording';
  import { digestOf, fromFile, linkTo, playLink, works, type Work } from './works';

  const errand = new Errand();
  let mine = $state.raw(works.all());
  let doomed = $state.raw<Work>();
  let fileName = $state<string>();
  let picker: HTMLInputElement;

  const shipped = Promise.all([api.scenarios(), ...BOOKS.map(workshop.palette)]).then(
    ([offered, ...palettes]) =>
      offered.filter(({ name }) => palettes.some(({ shipped }) => shipped.includes(name))),
  );

  function attempt(request: () => Promise<unknown>, file?: File) {
    fileName = file?.name;
    return errand.run(request);
  }

  async function blank(book: BookName) {
    const { blank } = await workshop.palette(book);
    location.assign(linkTo(works.begin({ draft: { ...blank, title: spoken(blank.title) ?? '' } })));
  }

  async function read(file: File) {
    location.assign(linkTo(works.begin(fromFile(await workshop.read(file)))));
  }

  function open(file?: File) {
    if (file) void attempt(() => read(file), file).then(() => picker && (picker.value = ''));
  }

  async function remove(work: Work) {
    doomed = undefined;
    if (work.saved) await workshop.delete(work.key);
    works.forget(work);
    mine = works.all();
  }

  const standingOf = ({ saved, draft }: Work) =>
    saved?.digest === digestOf(draft) ? 'saved' : 'kept';
  const dayOf = ({ edited }: Work) =>
    new Date(edited).toLocaleString(words().language, { dateStyle: 'medium', timeStyle: 'short' });
</script>

<svelte:window
  onstorage={() => (mine = works.all())}
  ondragover={(event) => event.preventDefault()}
  ondrop={(event) => (event.preventDefault(), open(event.dataTransfer?.files[0]))}
/>

<Page title={t('editor')}>
  <div class="stack">
    <h1>{t('editor')}</h1>
    <p class="prose">{t('editor-lead')}</p>
    <div class="ways">
      <section class="card stack">
        <h2>{t('editor-from-nothing')}</h2>
        <p class="faint">{t('editor-from-nothing-lead')}</p>
        <div class="row">
          {#each BOOKS as book (book)}
            <button class="button large primary" onclick={() => attempt(() => blank(book))}>
              {named('period', book)}
            </button>
          {/each}
        </div>
      </section>
      <section class="card stack">
        <h2>{t('editor-from-quick')}</h2>
        <p class="faint">{t('editor-from-quick-lead')}</p>
        <p>
          <a class="button large" href="#/quick"><Icon name="dice" />{t('editor-from-quick-go')}</a>
        </p>
      </section>
      <section class="card stack">
        <h2>{t('editor-from-file')}</h2>
        <p class="faint">{t('editor-from-file-lead')}</p>
        <p>
          <button class="button large" onclick={() => picker.click()}>
            <Icon name="up" />{t('editor-from-file-go')}
          </button>
        </p>
        <input type="file" hidden bind:this={picker} onchange={() => open(picker.files?.[0])} />
      </section>
    </div>
    {#if errand.trouble}
      <div class="card refusal" {@attach (card) => card.scrollIntoView({ block: 'nearest' })}>
        <Refusal trouble={errand.trouble} file={fileName} />
      </div>
    {/if}

    {#if mine.length > 0}
      <h2 class="rule">{t('editor-mine')}</h2>
      <ul class="stack">
        {#each mine as work (work.id)}
          {const title = $derived(spoken(work.draft.title) ?? '')}
          <li class="card row">
            <a class="title" href={linkTo(work)}>
              <b>{title}</b>
              <span class="faint">
                {named('period', work.draft.rulebook)} · {dayOf(work)} · {t(
                  `editor-standing-${standingOf(work)}`,
                )}
              </span>
            </a>
            {#if work.saved}<a class="button" href={playLink(work.saved.name)}>
                {t('editor-play')}
              </a>{/if}
            <button
              class="button"
              aria-label={t('editor-delete-named', { title })}
              onclick={() => (doomed = work)}
            >
              {t('editor-delete')}
            </button>
          </li>
        {/each}
      </ul>
    {/if}

    {#await shipped then scenarios}
      <h2 class="rule">{t('editor-from-shipped')}</h2>
      {#each BOOKS as book (book)}
        <h3 class="caption">{named('period', book)}</h3>
        <div class="row">
          {#each scenarios.filter(({ rulebook }) => rulebook === book) as { name, title } (name)}
            <a class="button" href="#/editor/from/{name}">{local(title)}</a>
          {/each}
        </div>
      {/each}
    {:catch}
      <p class="alarm" role="alert">{t('trouble-unreachable')}</p>
    {/await}
  </div>
</Page>

{#if doomed}
  {const work = $derived(doomed)}
  <Dialog
    title={t('editor-delete-named', { title: spoken(work.draft.title) ?? '' })}
    onclose={() => (doomed = undefined)}
  >
    <p>{t(work.saved ? 'editor-delete-saved' : 'editor-delete-kept')}</p>
    <div class="row">
      <button class="button large" onclick={() => (doomed = undefined)}>{t('editor-keep')}</button>
      <button class="button large primary red" onclick={() => attempt(() => remove(work))}>
        {t('editor-delete')}
      </button>
    </div>
  </Dialog>
{/if}

<style>
  h1 {
    font-size: clamp(1.9rem, 5vw, 2.8rem);
    font-weight: 400;
  }
  .prose {
    max-width: 46rem;
  }
  .ways {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    gap: 1.1rem;
    margin-top: 0.6rem;
  }
  section {
    grid-template-rows: auto 1fr;
    gap: 0.5rem;
    align-content: stretch;
    padding: 1rem 1.1rem;
  }
  .refusal {
    padding: 0.8rem 1.1rem;
    border-left: 4px solid var(--alarm);
  }
  .rule {
    margin-top: 1.4rem;
    padding-bottom: 0.4rem;
    border-bottom: 3px double #b5a47c;
    font-weight: 400;
  }
  h3 {
    margin-bottom: -0.4rem;
  }
  ul {
    gap: 0.4rem;
  }
  li {
    padding: 0.5rem 0.9rem;
  }
  .title {
    display: grid;
    flex: 1 1 14rem;
    text-decoration: none;
    overflow-wrap: anywhere;
  }
  .title b {
    font: 700 1.25rem var(--serif);
  }
  .title:hover b {
    text-decoration: underline;
  }
</style>
