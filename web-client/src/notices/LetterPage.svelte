<!-- Where an email's links lead. Scanners open every link, so nothing is done until a press. -->
<script lang="ts">
  import { api } from '../net/api';
  import { Errand } from '../net/errand.svelte';
  import Page from '../ui/Page.svelte';
  import { t } from '../words/language.svelte';
  import { explain } from '../words/trouble';

  const { path }: { path: string[] } = $props();
  const deed = $derived(path[0] === 'stop' ? 'stop' : 'confirm');
  const token = $derived(/^[0-9a-f]{32}/.exec(path[1] ?? '')?.[0] ?? '');
  const errand = new Errand();
  let isDone = $state(false);

  async function act() {
    await (deed === 'stop' ? api.stopEmail(token) : api.confirmEmail(token));
    isDone = true;
  }
</script>

<Page title={t(`letter-${deed}-title`)}>
  <div class="stack">
    <h1>{t(`letter-${deed}-title`)}</h1>
    <p class="prose" role="status">
      {t(!token ? 'letter-cut' : isDone ? `letter-${deed}-done` : `letter-${deed}-lead`)}
    </p>
    {#if token && !isDone}
      <button class="button large primary" aria-busy={errand.busy} onclick={() => errand.run(act)}>
        {t(`letter-${deed}`)}
      </button>
    {/if}
    {#if errand.trouble}<p class="alarm" role="alert">{explain(errand.trouble)}</p>{/if}
  </div>
</Page>

<style>
  div {
    gap: 1.2rem;
    justify-items: center;
    max-width: 30rem;
    margin: 12vh auto;
    text-align: center;
  }
  h1 {
    font-size: clamp(1.9rem, 5vw, 2.6rem);
    font-weight: 400;
  }
</style>
