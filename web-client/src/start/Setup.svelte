<!-- All that is chosen for a new battle but its scenario and a side. -->
<script lang="ts">
  import Later from '../ui/Later.svelte';
  import { t, withWords } from '../words/language.svelte';
  import OpponentPicker from './OpponentPicker.svelte';
  import { setup } from './setup.svelte';

  let open = $state(!setup.isPlain);
</script>

<OpponentPicker bind:chosen={setup.opponent} />
<details bind:open>
  <summary>
    <b>{t('terms')}</b>
    {#if !open}<span class="faint">{t(setup.isPlain ? 'terms-plain' : 'terms-chosen')}</span>{/if}
  </summary>
  {#if open}<Later part={withWords(import('./TermsPicker.svelte'), 'terms')} props={{}} />{/if}
</details>

<style>
  details {
    margin-top: 0.5rem;
  }
  summary {
    width: fit-content;
    padding: 0.4rem 0;
  }
  span {
    margin-left: 0.4rem;
  }
</style>
