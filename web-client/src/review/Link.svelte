<!-- A link to what is on the screen. -->
<script lang="ts">
  import ShareLink from '../reach/ShareLink.svelte';
  import { t } from '../words/language.svelte';
  import type { Replay } from './replay.svelte';
  import { writeSpot } from './spot';

  const { replay, label }: { replay: Replay; label: string } = $props();
  const { review } = $derived(replay);
  const audience = $derived.by(() => {
    if (review.uploaded) return 'file';
    return !review.verification ? 'own' : review.campaign ? 'campaign' : 'public';
  });
</script>

<div>
  <p class="caption" aria-hidden="true">{label}</p>
  <ShareLink hash="#/replay/{review.id}?{writeSpot(replay.spot)}" {label} />
  <small class="faint">
    {t(`review-link-${audience}`)}
  </small>
</div>
