<!-- A file of the campaign's. It is fetched first, so that a refusal is told and not saved. -->
<script lang="ts">
  import { request } from '../net/api';
  import { Errand } from '../net/errand.svelte';
  import Icon from '../ui/Icon.svelte';
  import { save } from '../ui/save';
  import { words } from '../words/language.svelte';
  import { explainIn } from './refusals';
  import type { Season } from './season.svelte';

  const { season, route, label }: { season: Season; route: string; label: string } = $props();
  const errand = new Errand();

  async function fetchIt() {
    const isLog = route === 'log';
    const reply = await request(
      `${season.route}/${route}${isLog ? '' : `?language=${words().language}`}`,
    );
    save(`${season.campaign.name}${isLog ? '.jsonl' : `-${route}`}`, await reply.blob());
  }
</script>

<button class="button" aria-busy={errand.busy} onclick={() => errand.run(fetchIt)}>
  <Icon name="download" />{label}
</button>
{#if errand.trouble}<span class="alarm" role="alert">
    {explainIn(season.names, errand.trouble)}
  </span>{/if}
