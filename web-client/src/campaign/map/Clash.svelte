<!-- The mark of a battle that has no result yet. -->
<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
</script>

<span><Icon name="swords" /></span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 28px;
    height: 28px;
    border: 2px solid var(--cream);
    border-radius: 50%;
    font-size: 14px;
    color: var(--cream);
    background: var(--alarm);
    box-shadow: 0 0 0 1.5px var(--ink);
  }
</style>
