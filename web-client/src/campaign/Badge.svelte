<!-- A faction's arms. Its name always stands near. -->
<script lang="ts">
  import type { FactionId } from '../generated';
  import { chargeOf, colourOf } from './colours';

  const { faction }: { faction: FactionId } = $props();
  const id = $props.id();
  const SHIELD = 'M.5.5h15V9q0 6-7.5 8.5Q.5 15 .5 9z';
</script>

<svg viewBox="0 0 16 18" aria-hidden="true">
  <clipPath {id}><path d={SHIELD} /></clipPath>
  <path d={SHIELD} fill={colourOf(faction)} />
  <path d={chargeOf(faction)} fill="#fbf5e4" clip-path="url(#{id})" />
  <path d={SHIELD} fill="none" stroke="#2b241c" />
</svg>

<style>
  svg {
    flex: none;
    width: 0.9em;
    height: 1em;
    vertical-align: -0.14em;
  }
</style>
