<script lang="ts">
  import Learn from './lesson/Learn.svelte';
  import { tokenIn } from './net/links';
  import { seats, type Seat } from './net/seats';
  import RuleDialog from './rules/RuleDialog.svelte';
  import Start from './start/Start.svelte';
  import { turnPage } from './ui/focus';
  import Lazy from './ui/Lazy.svelte';
  import Notice from './ui/Notice.svelte';
  import Page from './ui/Page.svelte';
  import { BOOKS } from './words/catalogue';
  import { t, withWords, words } from './words/language.svelte';

  let hash = $state(location.hash);
  const [page = '', ...rest] = $derived(hash.split('/').slice(1));
  let seat = $derived(seats.find(rest.slice(page === 'rules' ? 1 : 0).join('/')));

  function onhashchange() {
    hash = location.hash;
    turnPage();
  }

  $effect(() => {
    if (page !== 'battle' || !seat) return;
    const { battle } = seat;
    import('./reach/offline').then((it) => it.prepare(battle)).catch(() => undefined);
  });

  $effect(() => {
    document.documentElement.lang = words().language;
  });
</script>

<svelte:window {onhashchange} />

{#key hash}
  <svelte:boundary onerror={(error) => console.error(error)}>
    {#if page === ''}
      <Start />
    {:else if page === 'rules'}
      <Lazy
        page={import('./rules/Rulebook.svelte')}
        props={{ name: BOOKS.find((book) => book === rest[0]) ?? 'napoleonic', seat }}
      />
    {:else if /^(replay|result)\b/.test(page)}
      <Lazy
        page={withWords(import('./review/Review.svelte'), 'review', 'result', 'proof')}
        props={{}}
      />
    {:else if page === 'learn'}
      <Learn />
    {:else if page === 'quick'}
      <Lazy page={withWords(import('./quick/QuickPage.svelte'), 'quick')} props={{}} />
    {:else if page === 'watch'}
      <Lazy page={import('./watch/WatchPage.svelte')} props={{ ticket: rest.join() }} />
    {:else if page === 'host'}
      <Lazy page={withWords(import('./reach/HostPage.svelte'), 'reach')} props={{ path: rest }} />
    {:else if page === 'forward'}
      <Lazy page={import('./reach/ForwardPage.svelte')} props={{ asked: rest.join('/') }} />
    {:else if page === 'notices'}
      <Lazy
        page={withWords(import('./notices/LetterPage.svelte'), 'notices')}
        props={{ path: rest }}
      />
    {:else if page === 'editor'}
      <Lazy
        page={withWords(import('./editor/EditorPage.svelte'), 'editor', 'defects')}
        props={{ route: rest }}
      />
    {:else if page === 'scenario'}
      <Lazy
        page={withWords(import('./editor/ScenarioPage.svelte'), 'editor')}
        props={{ name: /^[\w-]*/.exec(rest.join())?.[0] ?? '' }}
      />
    {:else if page === 'campaign'}
      <Lazy
        page={withWords(
          import('./campaign/CampaignPage.svelte'),
          'atlas',
          'campaign-refusals',
          'house',
          'notices',
        )}
        props={{ route: rest }}
      />
    {:else if page === 'sheet'}
      <Lazy
        page={withWords(
          import('./desk/sheet/SheetPage.svelte'),
          'desk',
          'atlas',
          'house',
          'campaign-refusals',
        )}
        props={{ route: rest }}
      />
    {:else if page === 'join'}
      <Lazy
        page={withWords(import('./start/Join.svelte'), 'terms')}
        props={{ invitation: tokenIn(rest[0]) }}
      />
    {:else if page === 'battle' && seat}
      <Lazy page={import('./battle/BattlePage.svelte')} props={{ seat }} />
    {:else if page === 'battle'}
      <Lazy
        page={withWords(import('./club/SeatPage.svelte'), 'club')}
        props={{ route: rest, onseated: (own: Seat) => (seat = own) }}
      />
    {:else if page === 'club'}
      <Lazy page={withWords(import('./club/ClubPage.svelte'), 'club')} props={{ route: rest }} />
    {:else}
      <Page><Notice text={t('page-unknown')} /></Page>
    {/if}
    {#snippet failed()}
      <Page><Notice text={t('page-crashed')} retry={() => location.reload()} /></Page>
    {/snippet}
  </svelte:boundary>
{/key}
<RuleDialog />
