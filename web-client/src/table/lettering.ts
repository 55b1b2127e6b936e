/** Words on the map. Each takes the first of its places that is free, or is left out. */
import { radians, type Point } from '../geometry';
import { aside, letter, type Pen } from '../map/pen';
import type { Patch, Room } from './room';

export type Place = Omit<Patch, 'half'>;

export interface Label {
  /** The same from frame to frame. */
  key: string;
  text: string;
  size: number;
  font: string;
  colour: string;
  /** For words of this half width and half height, the best first. */
  places: (half: Point) => Place[];
  /** It is written even where nothing is free. */
  insists?: boolean;
  /** What is drawn under it, once it has a place. */
  under?: (pen: Pen, patch: Patch) => void;
}

export interface Lettered {
  label: Label;
  patch: Patch;
}

/** `chosen` has the place that each took last. It keeps that while it can, so as not to flit about. */
export function layOut(
  labels: Label[],
  room: Room,
  widthOf: (label: Label) => number,
  chosen = new Map<string, number>(),
): Lettered[] {
  return labels.flatMap((label) => {
    const half: Point = [widthOf(label) / 2 + 1, label.size / 2];
    const patches = label.places(half).map((place) => ({ ...place, half }));
    const last = patches[chosen.get(label.key) ?? -1];
    const free = last && room.isFree(last) ? last : patches.find((it) => room.isFree(it));
    const patch = free ?? (label.insists ? patches[0] : undefined);
    if (!patch) return [];
    chosen.set(label.key, patches.indexOf(patch));
    room.take(patch);
    return { label, patch };
  });
}

const memories = new WeakMap<Pen, Map<string, number>>();

export function drawLabels(pen: Pen, labels: Label[], room: Room) {
  const chosen = memories.get(pen) ?? new Map<string, number>();
  memories.set(pen, chosen);
  const widthOf = ({ font, text }: Label) => {
    pen.font = font;
    return pen.measureText(text).width;
  };
  for (const { label, patch } of layOut(labels, room, widthOf, chosen)) {
    label.under?.(pen, patch);
    aside(pen, () => {
      pen.translate(...patch.at);
      pen.rotate(radians(patch.slant ?? 0));
      letter(pen, label.text, [0, 0], label.font, label.colour);
    });
  }
}
