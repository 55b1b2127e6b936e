/** A path's keyframes, which come as rows. */
import type { Forecast, Formation, Keyframe, Pose, Size } from '../generated';

export interface Frame extends Pose {
  tick: number;
  size: Size;
  formation: Formation;
}

export function frameOf([tick, x, y, facing, width, depth, formation]: Keyframe): Frame {
  return { tick, at: [x, y], facing, size: { width, depth }, formation };
}

export const endOf = (path: Keyframe[] = []): Frame | undefined => path.slice(-1).map(frameOf)[0];

/** Where an order leaves its unit, however many cycles it takes. */
export const destinationOf = (forecast?: Forecast) =>
  forecast && endOf([...forecast.path, ...forecast.later.flat()]);
