<!-- Every ruling and note of a battle, in order, each with its reason. -->
<script lang="ts">
  import type { Telling } from '../../generated';
  import Notes from '../../log/Notes.svelte';
  import { rulingsInWords } from '../../log/rulings';
  import { titlesOf } from '../../log/tries';
  import type { Narrator } from '../../words/narrator';
  import { actsOf } from '../story';
  import { clock } from '../wording';

  const { steps, narrator }: { steps: Telling[]; narrator: Narrator } = $props();
  const titles = $derived(titlesOf(steps));
</script>

<ol>
  {#each actsOf(steps) as step (step)}
    <li>
      <h3>{titles[step.opening.number]} <small class="faint">{clock(step.at) ?? ''}</small></h3>
      <Notes notices={step.notices} late={step.late} {narrator} />
      <p>{rulingsInWords(step, narrator).join(' ')}</p>
    </li>
  {/each}
</ol>

<style>
  li {
    margin-bottom: 0.5rem;
    break-inside: avoid;
  }
  h3 {
    font-size: 1.08rem;
  }
  small {
    margin-left: 0.4rem;
    font:
      0.85rem 'Source Sans 3',
      sans-serif;
  }
</style>
