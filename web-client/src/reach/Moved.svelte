<!-- Offers to fetch seats from the server's former addresses, if it has any. -->
<script lang="ts">
  import Later from '../ui/Later.svelte';
  import { withWords } from '../words/language.svelte';
  import { addresses } from './reach.svelte';

  void addresses.refresh();
  const to = $derived(addresses.known?.forwarding?.to);
</script>

{#if to && new URL(to).origin === location.origin}
  <Later part={withWords(import('./FetchSeats.svelte'), 'reach')} props={{}} />
{/if}
