import { expect, test, vi } from 'vitest';
import type { ClientMessage, SpectatorMessage, Telling } from '../generated';
import type { Listener } from '../net/wire';
import { scenario } from '../samples';
import { Spectator } from './spectator.svelte';

/** The steps that the server has, and the first that each connection asked for. */
const server = vi.hoisted(() => ({ steps: [] as Telling[], asked: [] as number[] }));

vi.mock('../net/wire', () => ({
  Wire: class {
    constructor(private readonly listener: Listener<SpectatorMessage>) {}

    connect = () => {
      const { have } = this.listener.hello() as { have: number };
      server.asked.push(have);
      const steps = server.steps.slice(have).slice(-3);
      this.listener.hear({ type: 'watching', battle: 'b', scenario, steps, notices: [] });
    };

    send(message: ClientMessage) {
      if (message.type !== 'earlier') return;
      const steps = server.steps.slice(0, message.before).slice(-2);
      this.listener.hear({ type: 'steps', id: message.id, steps });
    }
  },
}));

/** A step for each letter, whose opening is linked to those before it. */
const history = (letters: string) =>
  [...letters].map((letter, number) => {
    const opening = { number, link: letters.slice(0, number) };
    return { opening, entries: [letter], view: { cycle: number } } as unknown as Telling;
  });

test.each([
  ['nothing new', 'abcd', [0, 3]],
  ['more steps', 'abcdef', [0, 3]],
  ['more steps than a greeting holds', 'abcdefghi', [0, 3, 0]],
  ['fewer steps, after a restore', 'abR', [0, 3, 0]],
  ['a restore in the place of his last step', 'abcR', [0, 3, 0]],
  ['as many steps again since a restore', 'aRxyz', [0, 3, 0]],
])('a spectator who comes back to %s has what the server has', async (_, letters, asked) => {
  [server.steps, server.asked] = [history('abcd'), []];
  const spectator = new Spectator('ticket');
  spectator.connect();
  server.steps = history(letters);
  spectator.connect();
  await vi.waitFor(() => expect(spectator.battle?.reports).toEqual(server.steps), { interval: 1 });
  expect(spectator.battle?.view).toEqual(server.steps.at(-1)?.view);
  expect(server.asked).toEqual(asked);
});
