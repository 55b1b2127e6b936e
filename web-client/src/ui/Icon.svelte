<script lang="ts" module>
  const PATHS = {
    back: 'M12 5l-5 5 5 5',
    on: 'M8 5l5 5-5 5',
    raise: 'M5 12l5-5 5 5',
    lower: 'M5 8l5 5 5-5',
    play: 'M6 4l10 6-10 6z',
    pause: 'M7 4v12M13 4v12',
    last: 'M5 5l7 5-7 5zM15 5v10',
    undo: 'M7 4L3 8l4 4M3 8h9a4 4 0 010 8H9',
    redo: 'M13 4l4 4-4 4M17 8H8a4 4 0 000 8h3',
    plus: 'M10 4v12M4 10h12',
    minus: 'M4 10h12',
    fit: 'M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4',
    ruler: 'M2 13L13 2l5 5L7 18zM6 9l2 2M9 6l2 2',
    ranges: 'M10 17L2 6a13 13 0 0116 0zM6 11.5a7 7 0 018 0',
    close: 'M5 5l10 10M15 5L5 15',
    menu: 'M3 5h14M3 10h14M3 15h14',
    tick: 'M4 11l4 4 8-10',
    arrow: 'M3 10h13M11 5l5 5-5 5',
    seal: 'M10 2l7 2.5V10c0 4-3 6.5-7 8-4-1.5-7-4-7-8V4.5zM7 10l2 2 4-5',
    warning: 'M10 3l8 14H2zM10 8v4M10 14.5v.1',
    download: 'M10 3v10M6 9l4 4 4-4M4 17h12',
    swords: 'M3 17L16 4M17 17L4 4M3.5 12.5l4 4M16.5 12.5l-4 4',
    lens: 'M8.5 3a5.5 5.5 0 100 11 5.5 5.5 0 000-11M12.5 12.5L17 17M6 8.5h5M8.5 6v5',
    flag: 'M5 18V3h11l-3 3.5 3 3.5H5',
    eye: 'M2 10q8-10 16 0-8 10-16 0M10 7.7a2.3 2.3 0 100 4.6 2.3 2.3 0 000-4.6',
    threat: 'M10 4a6 6 0 100 12 6 6 0 000-12M10 1.5v5M10 13.5v5M1.5 10h5M13.5 10h5',
    dice: 'M5 3h10l2 2v10l-2 2H5l-2-2V5zM7 7v.1M10 10v.1M13 13v.1M13 7v.1M7 13v.1',
    forward: 'M4 5l5 5-5 5M11 5l5 5-5 5',
    stop: 'M5 5h10v10H5z',
    'turn-left': 'M8 3L4 7l4 4M4 7h5a6 6 0 016 6v4',
    'turn-right': 'M12 3l4 4-4 4M16 7h-5a6 6 0 00-6 6v4',
    up: 'M10 17V4M5 9l5-5 5 5',
    clock: 'M10 3a7 7 0 100 14 7 7 0 000-14M10 6v4l3 2',
    pin: 'M10 18q-6-6.5-6-10a6 6 0 0112 0q0 3.5-6 10M10 6.2a1.8 1.8 0 100 3.6 1.8 1.8 0 000-3.6',
    people:
      'M7.5 4a3 3 0 100 6 3 3 0 000-6M2 17a5.5 5 0 0111 0M13 4.5a2.8 2.8 0 010 5.2M15 12.5q3 1 3 4.5',
    several: 'M3 6V3h3M9 3h2M14 3h3v3M17 9v2M17 14v3h-3M11 17H9M6 17H3v-3M3 11V9M7 8h6v4H7z',
  };
  export type IconName = keyof typeof PATHS;
</script>

<script lang="ts">
  const { name }: { name: IconName } = $props();
</script>

<svg viewBox="0 0 20 20" aria-hidden="true"><path d={PATHS[name]} /></svg>

<style>
  svg {
    flex: none;
    width: 1.2em;
    height: 1.2em;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.6;
    stroke-linecap: round;
    stroke-linejoin: round;
    vertical-align: -0.22em;
  }
</style>
