<!-- `#/editor`, `#/editor/WORK`, and the links that begin a work: `from/NAME` and `key/KEY`. -->
<script lang="ts">
  import { troubleOf } from '../net/api';
  import { tokenIn } from '../net/links';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import { t } from '../words/language.svelte';
  import { explain } from '../words/trouble';
  import { workshop } from './api';
  import Desk from './Desk.svelte';
  import { Editor } from './editor.svelte';
  import { Folio } from './folio.svelte';
  import Shelf from './Shelf.svelte';
  import { fromFile, fromServer, linkTo, works, type Work } from './works';

  const { route }: { route: string[] } = $props();
  const [first = '', second = ''] = $derived(route);
  const work = $derived(works.find(first));
  const isLink = $derived(first === 'from' || first === 'key');

  async function adopt(link: string) {
    const key = tokenIn(link);
    const known = works.all().find((work) => work.key === key);
    return known ?? works.begin({ ...fromServer(await workshop.own(key)), key });
  }

  async function begin() {
    const work =
      first === 'key' ? await adopt(second) : works.begin(fromFile(await workshop.file(second)));
    location.replace(linkTo(work));
  }

  async function open(work: Work) {
    const [palette, own] = await Promise.all([
      workshop.palette(work.draft.rulebook),
      workshop.check(work.draft),
    ]);
    // A draft that was left with a value that cannot be read is still to be opened, and mended.
    const sketch = own.sketch ?? (await workshop.check(palette.blank)).sketch;
    return sketch && new Editor(new Folio(work), palette, sketch);
  }
</script>

{#if !first}
  <Shelf />
{:else if work || isLink}
  {#await work ? open(work) : begin()}
    <Page><Notice waiting text={t('loading')} /></Page>
  {:then editor}
    {#if editor}<Desk {editor} />{/if}
  {:catch error}
    {const trouble = troubleOf(error)}
    <Page>
      <Notice
        text={explain(trouble)}
        retry={trouble.code === 'unknown-scenario' ? undefined : () => location.reload()}
      />
    </Page>
  {/await}
{:else}
  <Page><Notice text={t('editor-no-work')} /></Page>
{/if}
