<!-- The pages of a battle that is looked back over: its result, its replay, and the way in for a file. -->
<script lang="ts">
  import type { Review } from '../generated';
  import { archived, troubleOf } from '../net/api';
  import { seats } from '../net/seats';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import { t } from '../words/language.svelte';
  import { explain } from '../words/trouble';
  import Bring from './Bring.svelte';
  import Desk from './Desk.svelte';
  import { Replay } from './replay.svelte';
  import Result from './Result.svelte';
  import { readSpot } from './spot';
  import Unreadable from './Unreadable.svelte';

  // Chat programs are apt to take a following full stop or bracket into a link.
  const ADDRESS = /^#\/(\w+)\/?([0-9a-f]*)[^?]*\??(.*)$/i;
  let read = $state({ steps: 0, of: 0 });
  let address = $state.raw(here());
  const opened = $derived(address.id ? open(address) : undefined);

  function here() {
    const [, page, id = '', query = ''] = ADDRESS.exec(location.hash) ?? [];
    return { page, id: id.toLowerCase(), query };
  }

  async function open({ page, id, query }: typeof address): Promise<Replay | Review> {
    const spot = readSpot(query);
    const held = page === 'replay' ? seats.heldIn(id) : [];
    const seat = held.find(({ side }) => (side ?? 'umpire') === spot.viewer) ?? held[0];
    const archive = archived(id, seat?.secret);
    const review = await archive.review();
    const { battle, scenario, viewers, steps: of } = review;
    const told = archive.told(viewers[0] ?? 'umpire', (steps) => (read = { steps, of }));
    const [deal, ...steps] = await told;
    if (!battle || !scenario || !deal) return review;
    const replay = new Replay(archive, { ...review, battle, scenario }, [deal, ...steps], seat);
    await replay.visit(spot);
    return replay;
  }

  /** The same file has the same link, so a link into it still points where it did. */
  function brought({ id }: Review) {
    history.pushState(null, '', `#/replay/${id}${id === address.id ? `?${address.query}` : ''}`);
    address = here();
  }
</script>

<svelte:window onhashchange={() => (address = here())} />

{#await opened}
  <Page>
    <Notice waiting text={read.of ? t('review-reading-steps', read) : t('review-reading')} />
  </Page>
{:then it}
  {#if !it}
    <Bring onbrought={brought} />
  {:else if !(it instanceof Replay)}
    <Unreadable review={it} />
  {:else if address.page === 'result' && !it.review.uploaded}
    <Result replay={it} />
  {:else}
    {#key it}<Desk replay={it} />{/key}
  {/if}
{:catch error}
  {const trouble = $derived(troubleOf(error))}
  {#if trouble.code === 'unknown-review'}
    <Bring onbrought={brought} missing />
  {:else}
    <Page><Notice text={explain(trouble)} retry={() => (address = here())} /></Page>
  {/if}
{/await}
