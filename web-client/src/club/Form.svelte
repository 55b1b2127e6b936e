<!-- Fields, the button that sends them, and what came of it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Trouble } from '../net/api';
  import { Errand } from '../net/errand.svelte';
  import Icon from '../ui/Icon.svelte';
  import { explain } from '../words/trouble';

  interface Props {
    label: string;
    send: () => Promise<unknown>;
    /** What to say once it is done, if the form stays. */
    done?: string;
    /** Its own words for some refusals. */
    word?: (trouble: Trouble) => string | false;
    children: Snippet;
  }

  const { label, send, done, word, children }: Props = $props();
  const errand = new Errand();
  let isDone = $state(false);

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    isDone = false;
    void errand.run(() => send().then(() => (isDone = true)));
  }
</script>

<form class="stack" method="post" {onsubmit} oninput={() => (isDone = false)}>
  {@render children()}
  {#if errand.trouble}
    <p class="alarm" role="alert">{word?.(errand.trouble) || explain(errand.trouble)}</p>
  {/if}
  <div class="row">
    <button class="button large primary" aria-busy={errand.busy}>{label}</button>
    {#if done}<span role="status">
        {#if isDone}<Icon name="tick" /> {done}{/if}
      </span>{/if}
  </div>
</form>

<style>
  span {
    color: var(--good);
  }
</style>
