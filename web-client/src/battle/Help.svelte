<script lang="ts">
  import { words } from '../words/language.svelte';
</script>

<table>
  <tbody>
    {#each words().attributes('help') as [name, text] (name)}
      <tr>
        {#each text.split(' — ') as cell (cell)}<td>{cell}</td>{/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  td {
    text-align: left;
  }
  td:first-child {
    font-weight: 600;
  }
</style>
