import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { resolve } from 'node:path';
import { test as base, expect, type BrowserContextOptions } from '@playwright/test';
import type { Bot, Invite, Joined, Side } from '../../src/generated';
import { violations } from './axe';
import { fetchDocument, undocumented } from './openapi';
import { Player } from './player';
import { Server, TINFIELD } from './server';

export { expect };
export type { Player };

export const TABLET = { viewport: { width: 1024, height: 768 }, hasTouch: true, isMobile: true };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

interface Fixtures {
  server: Server;
  /** Opens the start page in a browser that shares nothing with any other. */
  arrive: (options?: BrowserContextOptions) => Promise<Player>;
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it
  server: async ({}, use) => {
    const server = new Server();
    await server.start();
    await use(server);
    await server.remove();
  },

  arrive: async ({ browser, server }, use) => {
    const players: Player[] = [];
    await fetchDocument(`http://127.0.0.1:${server.port}/`);
    await use(async (options) => {
      const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
      const player = new Player(await context.newPage());
      players.push(player);
      await player.page.goto(server.address);
      return player;
    });
    for (const { page } of players) await page.context().close();
    expect(players.flatMap(({ errors }) => errors)).toEqual([]);
    expect(players.flatMap(undocumented)).toEqual([]);
  },
});

/** Fails if axe-core finds a serious violation on his screen as it stands. */
export async function expectAccessible({ page }: Player) {
  expect.soft(await violations(page)).toEqual([]);
}

/** Begins a battle as blue, against whoever is chosen on the start page. */
export async function begin({ page }: Player, title: string) {
  await page.getByRole('article', { name: title }).getByRole('button').first().click();
}

/** Takes the seat that a link offers. */
export async function join(player: Player, link: string, name?: string) {
  await player.page.goto(link);
  if (name) await player.page.getByLabel('Your name').fill(name);
  await player.button('Join the battle').click();
  await player.reach(0);
}

/** Blue begins a battle from the start page, and red joins by the link. Gives the link. */
export async function meet(blue: Player, red: Player, title = 'Maida'): Promise<string> {
  await blue.page.getByRole('radio').last().check();
  await begin(blue, title);
  const link = await blue.page.getByLabel('Invitation link').inputValue();
  await Promise.all([blue.reach(0), join(red, link)]);
  return link;
}

/** Seats him against the computer without the start page, in whatever language he reads. */
export async function challenge(player: Player, scenario: string, side: Side, bot: Bot = 'cadet') {
  const { page } = player;
  const post = <Reply>(route: string, body: object) =>
    page.evaluate(
      async ([route, body]) => {
        const headers = { 'content-type': 'application/json' };
        return (await (await fetch(route, { method: 'POST', headers, body })).json()) as Reply;
      },
      [`api/${route}`, JSON.stringify(body)] as const,
    );
  const { invitation } = await post<Invite>('challenges', { scenario, side, bot });
  const secret = randomBytes(16).toString('hex');
  const seat = { ...(await post<Joined>('join', { invitation, secret })), secret, since: 0 };
  player.heard.length = 0;
  await page.evaluate((seat) => {
    localStorage.setItem(`tinfield/seat/${seat.battle}/${seat.side}`, JSON.stringify(seat));
    location.hash = `#/battle/${seat.battle}/${seat.side}`;
  }, seat);
  await player.hear(0);
}

/** He commits, and waits for the computer and the next cycle, or for the end. */
export async function fightAlone(player: Player) {
  const next = player.view.cycle + 1;
  await player.page.keyboard.press('Control+Enter');
  await player.hear(next);
}

/** Both commit, and wait for the next cycle. */
export async function fight(blue: Player, red: Player) {
  const next = blue.view.cycle + 1;
  await Promise.all([blue.commit(), red.commit()]);
  await Promise.all([blue.reach(next), red.reach(next)]);
}

/** Both commit until there is a result, and each is shown it with the dice checked. */
export async function fightToTheEnd(blue: Player, red: Player) {
  while (!blue.view.outcome) {
    const { cycle } = blue.view;
    await Promise.all([blue.commit(), red.commit()]);
    for (const player of [blue, red]) {
      const isResolved = () => player.view.cycle > cycle || !!player.view.outcome;
      await expect.poll(isResolved, { intervals: [10] }).toBe(true);
    }
  }
  expect(['points', 'broken']).toContain(blue.view.outcome.ending);
  for (const { page, view } of [blue, red]) {
    const winner = view.outcome?.winner;
    const name = !winner ? 'A draw' : winner === view.viewer ? 'Victory' : 'Defeat';
    await expect(page.getByRole('heading', { name })).toBeVisible();
    await expect(page.getByText(/Dice checked: [1-9]\d/)).toBeVisible();
  }
}

/** Downloads the record from the result, and has the command line check it. */
export async function verifyRecord({ page }: Player, server: Server) {
  const download = page.waitForEvent('download');
  await page.getByRole('dialog').getByRole('button', { name: 'Download the record' }).click();
  const record = resolve(server.folder, (await download).suggestedFilename());
  await (await download).saveAs(record);
  // This throws unless it exits with 0.
  execFileSync(TINFIELD, ['verify', record]);
}
