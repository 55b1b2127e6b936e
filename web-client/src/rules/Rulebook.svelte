<script lang="ts">
  import { untrack } from 'svelte';
  import type { BookName, RuleEntry } from '../generated';
  import { api, troubleOf } from '../net/api';
  import type { Seat } from '../net/seats';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import { BOOKS } from '../words/catalogue';
  import { named, t, useBook, words } from '../words/language.svelte';
  import { explain } from '../words/trouble';
  import { rulebook } from './book';
  import Mark from './Mark.svelte';
  import RuleText from './RuleText.svelte';

  /** With a seat, it is the book of that battle, with the scenario's house rules. */
  const { name, seat }: { name: BookName; seat?: Seat } = $props();
  const secret = untrack(() => seat?.secret);
  useBook(() => name, secret ? (language) => api.battleRules(secret, language) : undefined);
  let book = $derived(rulebook(words()));
  let sought = $state('');

  const plain = (text: string) => text.trim().toLowerCase().replaceAll('ё', 'е');
  const chapterOf = ({ name }: RuleEntry) => name.split('.')[0] ?? '';

  function matches({ name, title, paragraphs, tables }: RuleEntry) {
    const texts = [...paragraphs, ...tables.flatMap(({ rows }) => rows.flat())];
    return plain([name, title, ...texts.map(({ text }) => text)].join(' ')).includes(plain(sought));
  }
</script>

<Page title={t('rulebook')}>
  {#await book}
    <Notice waiting text={t('loading')} />
  {:then rules}
    {const found = $derived(rules.filter(matches))}
    {const chapters = $derived([...new Set(found.map(chapterOf))])}
    <div class="book">
      <nav>
        <input
          type="text"
          placeholder={t('rulebook-search')}
          aria-label={t('rulebook-search')}
          bind:value={sought}
        />
        {#each chapters as chapter (chapter)}
          <button onclick={() => document.getElementById(chapter)?.scrollIntoView()}>
            {named('chapter', chapter)}
          </button>
        {/each}
      </nav>
      <div class="stack">
        {#if seat}<p class="caption">{t('rulebook-of-battle')}</p>{:else}<div class="row">
            {#each BOOKS as other (other)}
              <a class="button" href="#/rules/{other}" aria-current={other === name && 'page'}>
                {named('period', other)}
              </a>
            {/each}
          </div>{/if}
        <h1>{t('rulebook-title')}</h1>
        <ul class="faint">
          {#each ['printed', 'reading', 'house'] as origin (origin)}
            <li><Mark {origin} /> {named('mark', origin)}</li>
          {/each}
        </ul>
        {#each chapters as chapter (chapter)}
          <h2 id={chapter}>{named('chapter', chapter)}</h2>
          {#each found.filter((entry) => chapterOf(entry) === chapter) as entry (entry.name)}
            <article class="card stack" aria-label={entry.title}>
              <h3>{entry.title} <Mark origin={entry.origin} /></h3>
              <RuleText {entry} />
            </article>
          {/each}
        {:else}
          <p class="prose" role="status">{t('rulebook-none')}</p>
        {/each}
      </div>
    </div>
  {:catch error}
    <Notice text={explain(troubleOf(error))} retry={() => (book = rulebook(words()))} />
  {/await}
</Page>

<style>
  .book {
    display: grid;
    grid-template-columns: 13rem minmax(0, 50rem);
    gap: 1rem 2.5rem;
    align-items: start;
  }
  nav {
    position: sticky;
    top: 1rem;
    display: flex;
    flex-direction: column;
    gap: 0.4rem 1rem;
  }
  nav button:hover {
    text-decoration: underline;
  }
  [aria-current='page'] {
    border-color: var(--ink);
    background: #f5d88d;
  }
  h1 {
    font-size: 2.6rem;
    font-weight: 400;
  }
  h2 {
    padding-top: 1.2rem;
    font-size: 1.9rem;
    font-weight: 400;
  }
  h3 {
    margin-bottom: -0.5rem;
    font-size: 1.35rem;
  }
  article {
    gap: 0.6rem;
    padding: 1rem 1.3rem;
  }
  @media (width < 800px) {
    .book {
      grid-template-columns: minmax(0, 1fr);
    }
    nav {
      position: static;
      flex-flow: row wrap;
    }
    input {
      width: 100%;
    }
  }
</style>
