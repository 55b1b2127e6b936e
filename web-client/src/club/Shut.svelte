<!-- The start page of a server that is for its club alone. -->
<script lang="ts">
  import Soldiers from '../start/Soldiers.svelte';
  import { t } from '../words/language.svelte';
  import { club } from './club.svelte';
  import { signInLink } from './links';
</script>

<div class="stack">
  <div class="picture"><Soldiers /></div>
  <h1><bdi>{club.known?.name ?? t('club-unnamed')}</bdi></h1>
  <p class="prose">{t('club-shut')}</p>
  <a class="button large primary blue" href={signInLink()}>{t('club-sign-in')}</a>
  <p class="faint">{t('club-by-invitation')}</p>
</div>

<style>
  .stack {
    justify-items: center;
    max-width: 38rem;
    margin: 0 auto 3rem;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .picture {
    width: min(100%, 24rem);
  }
  h1 {
    font-size: clamp(1.9rem, 4.2vw, 3.2rem);
    font-weight: 400;
  }
</style>
