/** Directions as a unit would take them, for orders that are given or read without the table. */
import type { Pose } from '../generated';
import { bearing, distance, normal, type Point } from '../geometry';
import { t } from '../words/language.svelte';

/** Clockwise from its front. */
export const WAYS = [0, 45, 90, 135, 180, 225, 270, 315];

export const nameOfWay = (degrees: number) => t('way', { degrees });

export function wayInWords(from: Pose, to: Point): string {
  const degrees = normal(Math.round((bearing(from.at, to) - from.facing) / 45) * 45);
  return t('way-so-far', { length: Math.round(distance(from.at, to)), way: nameOfWay(degrees) });
}
