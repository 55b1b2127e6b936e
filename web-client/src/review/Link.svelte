<!-- A link to what is on the screen. -->
<script lang="ts">
  import { api } from '../net/api';
  import { t } from '../words/language.svelte';
  import type { Replay } from './replay.svelte';
  import { writeSpot } from './spot';

  const { replay, label }: { replay: Replay; label: string } = $props();
  const { review } = $derived(replay);
  let base = $state(location.href);
  void api.server().then(
    ({ public_url }) => (base = public_url ?? base),
    () => undefined,
  );
  const link = $derived(new URL(`#/replay/${review.id}?${writeSpot(replay.spot)}`, base).href);
  let field: HTMLInputElement;
  let copied = $state<string>();

  async function copy() {
    field.select();
    try {
      await navigator.clipboard.writeText(link);
      copied = link;
    } catch {
      // A page on plain HTTP has no clipboard but this.
      if (document.execCommand('copy')) copied = link;
    }
  }
</script>

<div>
  <label>
    <span class="caption">{label}</span>
    <input type="text" readonly value={link} bind:this={field} />
  </label>
  <button class="button" onclick={copy}>
    {t(copied === link ? 'review-copied' : 'review-copy')}
  </button>
  <small class="faint">
    {t(`review-link-${review.uploaded ? 'file' : review.verification ? 'public' : 'own'}`)}
  </small>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.3rem 0.4rem;
    align-items: end;
  }
  input {
    width: 100%;
  }
  small {
    grid-column: span 2;
  }
</style>
