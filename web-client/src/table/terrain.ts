/** What a feature of the ground is and does, in the scenario's own figures. */
import type { Feature } from '../generated';
import { isIce } from '../map/map';
import { local, named, t, words } from '../words/language.svelte';

function lookOf(feature: Feature) {
  const { name, look } = feature.effects;
  if (name) return local(name);
  return isIce(feature) ? t('ground-ice') : named('look', look);
}

function facts(feature: Feature): string[] {
  const {
    name,
    level,
    effects: { going, sight, cover },
  } = feature;
  const shelter = Object.entries(cover ?? {})
    .filter(([, value]) => value)
    .map(([against, value]) => `${t(`ground-${against}`)} ${words().signed(value)}`);
  return [
    name ? lookOf(feature) : '',
    level ? t('ground-level', { level }) : '',
    going === 'road' ? '' : named('going', going),
    sight === 'clear' ? '' : t('ground-hides'),
    shelter.join(', '),
  ].filter(Boolean);
}

/** Its name, and the facts that follow it. */
export const noteOn = (it: Feature) =>
  [it.name ? local(it.name) : lookOf(it), ['', ...facts(it)].join(' · ')] as const;
