<!-- The start page's picture: two ranks of tin soldiers, and a pair of dice between them. -->
<script lang="ts"></script>

{#snippet body()}
  <ellipse class="base" cx="1" cy="0" rx="19" ry="4.5" />
  <path class="linen" d="M-6-44L-13-8h7l7-27 5 27h7L7-44z" />
  <path class="black" d="M-14-15h9l-1 11h4v3h-13zM4-15h9v11h5v3H6z" />
  <path class="pack" d="M-17-72h9v20h-9z" />
  <circle class="linen" cx="-13" cy="-76" r="4.5" />
  <path class="coat" d="M-8-74q8-4 15 0q4 14 1 29h-9l-6 13-8-2 5-14z" />
  <path class="belt" d="M-5-74L8-50M-8-47H8" />
  <path class="skin" d="M-5-88H6l2 6-2 1q0 6-6 6t-5-6z" />
  <path class="coat" d="M-5-78H5v4H-5z" />
  <path class="black" d="M-8-104H9L7-90l6 3H-6z" />
  <path class="brass" d="M-8-104H9v2.5H-8zM2-99h4v5l-2 2-2-2z" />
  <path class="coat" d="M5-104q-4-9 0-16q5 7 2 16z" />
{/snippet}

{#snippet arm()}
  <path class="coat" d="M-4-70q4-4 7 0l1 11 9 2-1 6-13-2z" />
  <circle class="skin" cx="14" cy="-54" r="3.2" />
{/snippet}

{#snippet rank()}
  {#each [0, 1, 2] as file (file)}
    <g transform="translate({42 + file * 44} {196 + file * 9}) scale({1 + file * 0.06})">
      {#if file === 1}
        <path class="coat" d="M15-166q-15-7-30 0t-30 0v44q15 7 30 0t30 0z" />
        <path class="belt cross" d="M15-144q-15-7-30 0t-30 0M-15-165.5v43" />
        <circle class="brass" cx="-15" cy="-144" r="7" />
      {/if}
      {@render body()}
      {#if file === 1}
        <path class="staff" d="M15-30v-138" />
        <path class="brass" d="M15-179l3.5 8-3.5 4-3.5-4z" />
      {:else}
        <path class="steel" d="M17-100l1.5-24" />
        <path class="staff" d="M13-42l3.5-60" />
      {/if}
      {@render arm()}
    </g>
  {/each}
{/snippet}

<svg viewBox="0 0 420 244" aria-hidden="true">
  <path class="hills" d="M24 190C80 170 130 104 186 124c24 8 34 16 56 8 50-16 100 40 154 58z" />
  <path class="ground" d="M2 200q18-34 208-36t208 36q4 38-208 40T2 200" />
  <g class="blue">{@render rank()}</g>
  <g class="red" transform="translate(420) scale(-1 1)">{@render rank()}</g>
  <g transform="translate(191 208) rotate(-13)">
    <rect class="die" x="-14" y="-14" width="28" height="28" rx="5" />
    <path class="pips" d="M-7-7h0M7-7h0M0 0h0M-7 7h0M7 7h0" />
  </g>
  <g transform="translate(229 198) rotate(17)">
    <rect class="die" x="-14" y="-14" width="28" height="28" rx="5" />
    <path class="pips" d="M-6-7.5h0M6-7.5h0M-6 0h0M6 0h0M-6 7.5h0M6 7.5h0" />
  </g>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    fill: none;
    stroke: var(--ink);
    stroke-width: 0.9;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .ground {
    fill: var(--shade);
    stroke: none;
  }
  .hills {
    fill: var(--shade);
    stroke: none;
    opacity: 0.5;
  }
  .base {
    fill: #6f7f4a;
  }
  .coat {
    fill: var(--coat);
  }
  .linen,
  .die {
    fill: var(--cream);
  }
  .black {
    fill: var(--ink);
  }
  .pack {
    fill: #8a6238;
  }
  .skin {
    fill: #e8bf98;
  }
  .brass {
    fill: var(--gold);
  }
  .belt {
    stroke: var(--cream);
    stroke-width: 2.4;
    stroke-linecap: butt;
  }
  .cross {
    stroke-width: 6;
  }
  .staff {
    stroke: #5b3d20;
    stroke-width: 2.6;
  }
  .steel {
    stroke: #7d8288;
    stroke-width: 1.4;
  }
  .pips {
    stroke-width: 5;
  }
</style>
