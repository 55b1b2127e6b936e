<!-- Begins the lesson, and gives its place in the browser's history to the table. -->
<script lang="ts">
  import { Errand } from '../net/errand.svelte';
  import { begin } from '../start/begin';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import { t } from '../words/language.svelte';
  import { explain } from '../words/trouble';
  import { LEARN, LESSON } from './lesson';

  const errand = new Errand();
  const learn = () =>
    errand.run(async () => {
      const table = await begin(LESSON, 'blue', 'rush');
      if (location.hash.startsWith(LEARN)) location.replace(table);
    });
  void learn();
</script>

<Page title={t('start-learn')}>
  {#if errand.trouble}
    <Notice text={explain(errand.trouble)} retry={learn} />
  {:else}
    <Notice waiting text={t('loading-battle')} />
  {/if}
</Page>
