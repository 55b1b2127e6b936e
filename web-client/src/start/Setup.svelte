<!-- All that is chosen for a new battle but its scenario and a side. -->
<script lang="ts">
  import OpponentPicker from './OpponentPicker.svelte';
  import { setup } from './setup.svelte';
</script>

<OpponentPicker bind:chosen={setup.opponent} />
