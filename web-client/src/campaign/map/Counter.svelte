<!-- A force on the map: a block for friends, a wooden token for an enemy, an outline for a dummy. -->
<script lang="ts">
  import type { FactionId } from '../../generated';
  import Badge from '../Badge.svelte';
  import { colourOf } from '../colours';

  type Props = {
    faction: FactionId;
    kind: 'friend' | 'enemy' | 'dummy';
    text?: string | number;
    own?: boolean;
  };
  const { faction, kind, text = '?', own = false }: Props = $props();
</script>

<span class={['counter', kind, { own }]} style:--coat={colourOf(faction)} aria-hidden="true">
  <span><Badge {faction} /></span>{text}
</span>

<style>
  .counter {
    display: inline-flex;
    flex: none;
    gap: 3px;
    align-items: center;
    height: 22px;
    padding: 0 5px 0 3px;
    border: 1px solid var(--ink);
    font:
      600 14px / 1 'Source Sans 3',
      sans-serif;
    color: var(--cream);
    background: var(--coat);
    box-shadow: 1px 2px 2px rgb(30 20 5 / 0.4);
  }
  .counter > span {
    display: flex;
  }
  .friend > span {
    filter: drop-shadow(0 0 0.6px #fff) drop-shadow(0 0 0.6px #fff);
  }
  .own {
    box-shadow:
      0 0 0 2px var(--gold),
      0 0 0 3px var(--ink);
  }
  .enemy {
    padding: 0 7px 0 6px;
    border: 2px solid var(--coat);
    border-radius: 11px;
    font: 700 16px / 1 var(--serif);
    color: var(--ink);
    background: #e8c585;
  }
  .dummy {
    border: 1.5px dashed var(--coat);
    color: var(--ink);
    background: var(--cream);
    box-shadow: none;
  }
</style>
