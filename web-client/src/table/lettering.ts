/** Words on the map. Each takes the first of its places that is free, or is left out. */
import { radians, times, type Point } from '../geometry';
import { letter, type Pen } from '../map/pen';
import { Prints } from '../map/prints';
import { reachOf, type Patch, type Room } from './room';

export type Place = Omit<Patch, 'half'>;

export interface Label {
  /** The same from frame to frame. */
  key: string;
  text: string;
  /** The height that it takes, in pixels, with whatever is drawn under it. */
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

interface Lettered {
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
    const patches = label.places(half).map(({ at, slant }): Patch => ({ at, slant, half }));
    const last = patches[chosen.get(label.key) ?? -1];
    const free = last && room.isFree(last) ? last : patches.find((it) => room.isFree(it));
    const patch = free ?? (label.insists ? patches[0] : undefined);
    if (!patch) return [];
    chosen.set(label.key, patches.indexOf(patch));
    room.take(patch);
    return { label, patch };
  });
}

const chosenOn = new WeakMap<HTMLCanvasElement, Map<string, number>>();
const widths = new Map<string, number>();
const prints = new Prints();

/** For when the fonts have changed. */
export function forgetLetters() {
  widths.clear();
  prints.clear();
}

function write(pen: Pen, { label: { text, font, colour }, patch }: Lettered) {
  const slant = Math.round(patch.slant ?? 0);
  prints.copy(pen, [text, font, colour, slant].join(), patch.at, () => {
    const most: Point = [reachOf(patch, 0) + 5, reachOf(patch, 90) + 5];
    const draw = (pen: Pen) => {
      pen.rotate(radians(slant));
      letter(pen, text, [0, 0], font, colour);
    };
    return [[times(most, -1), most], draw];
  });
}

/** While troops are `moving`, their names keep the side that they had. */
export function drawLabels(pen: Pen, labels: Label[], room: Room, moving = false) {
  const chosen = (moving && chosenOn.get(pen.canvas)) || new Map<string, number>();
  chosenOn.set(pen.canvas, chosen);
  const widthOf = ({ font, text }: Label) => {
    let width = widths.get(font + text);
    if (width === undefined) {
      pen.font = font;
      widths.set(font + text, (width = pen.measureText(text).width));
    }
    return width;
  };
  // The first is drawn last, so that the threads of those farther off pass under it.
  for (const lettered of layOut(labels, room, widthOf, chosen).reverse()) {
    lettered.label.under?.(pen, lettered.patch);
    write(pen, lettered);
  }
}
