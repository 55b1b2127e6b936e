import type { Point } from '../geometry';

/** The way that each arrow key points: to the right, and up the screen. */
export const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
