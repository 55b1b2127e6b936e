import { recall, remember } from '../net/storage';

let name = $state(recall<string>('name') ?? '');

/** What the player would be called, in this battle and the next. */
export const player = {
  get written() {
    return name;
  },
  set written(value: string) {
    remember('name', (name = value));
  },
  get name() {
    return name.trim() || undefined;
  },
};
