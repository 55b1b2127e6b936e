<!-- A part of a page under its heading. One that is a `card` holds a form. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { keepFocus } from '../ui/focus';

  type Props = { title: string; card?: boolean; tools?: Snippet; children: Snippet };
  const { title, card = false, tools, children }: Props = $props();
</script>

<section class={['stack', { card }]} aria-label={title} tabindex="-1" {@attach keepFocus}>
  <div class="row">
    <h2>{title}</h2>
    {@render tools?.()}
  </div>
  {@render children()}
</section>

<style>
  h2 {
    margin-right: auto;
    font-size: clamp(1.45rem, 4vw, 1.9rem);
    font-weight: 400;
  }
  .card {
    padding: 1rem 1.1rem 1.2rem;
  }
  .card h2 {
    font-size: 1.5rem;
    font-weight: 700;
  }
</style>
