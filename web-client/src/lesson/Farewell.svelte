<!-- The ways on from the end of the lesson. -->
<script lang="ts">
  import { Errand } from '../net/errand.svelte';
  import { begin } from '../start/begin';
  import { t } from '../words/language.svelte';
  import { explain } from '../words/trouble';
  import { LEARN } from './lesson';

  const { isComplete }: { isComplete: boolean } = $props();
  const errand = new Errand();
  const fight = () =>
    errand.run(async () => location.assign(await begin('maida', 'blue', 'cadet')));
</script>

<div class="row">
  <button class="button primary blue" aria-busy={errand.busy} onclick={fight}>
    {t('lesson-real-battle')}
  </button>
  <a class="button" href="#/">{t('lesson-other-battle')}</a>
  {#if !isComplete}
    <a class="button" href={LEARN}>{t('lesson-again')}</a>
  {/if}
  {#if errand.trouble}<p class="alarm" role="alert">{explain(errand.trouble)}</p>{/if}
</div>

<style>
  .button {
    padding: 0.35rem 0.8rem;
  }
</style>
