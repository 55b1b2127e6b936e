<!-- A seat at a glance: a full disc for somebody who is here, a ring for one who is away. -->
<script lang="ts">
  import type { Seated } from '../generated';

  const { seated, here }: { seated: Seated; here: boolean } = $props();
</script>

<i class={[seated.side ?? 'umpire', { here: here || seated.bot, empty: !seated.taken }]}></i>

<style>
  i {
    display: inline-block;
    flex: none;
    width: 0.7rem;
    height: 0.7rem;
    border: 2px solid var(--lamp, var(--coat));
    border-radius: 50%;
  }
  .umpire {
    --coat: var(--faint);
    border-radius: 0;
    rotate: 45deg;
    scale: 0.9;
  }
  .here {
    background: var(--lamp, var(--coat));
  }
  .empty {
    border-style: dotted;
    opacity: 0.7;
  }
</style>
