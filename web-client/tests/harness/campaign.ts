/** A club and its campaigns, by the controls that people use. */
import { expect, type Locator } from '@playwright/test';
import type { Player } from './player';
import type { Server } from './server';

export const PASSWORD = 'three unrelated words';

export async function signIn(player: Player, username: string, password: string) {
  await player.page.getByLabel('Username', { exact: true }).fill(username);
  await player.page.getByLabel('Password', { exact: true }).fill(password);
  await player.button('Sign in').click();
}

export async function signUp({ page }: Player, link: string, name: string) {
  await page.goto(link);
  await page.getByLabel('Your name').fill(name);
  await page.getByLabel('Username').fill(name.toLowerCase());
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await page.getByRole('button', { name: /^(Found|Join) the club$/ }).click();
  await expect(page).toHaveURL(/#\/club$/);
}

/** The link that an empty server prints. */
export async function foundersLink(server: Server) {
  const printed = () => /#\/club\/join\/\w+/.exec(server.printed.join('\n'))?.[0];
  await expect.poll(printed).toBeDefined();
  return `${server.address}${printed()}`;
}

/** He becomes the owner. */
export const found = async (owner: Player, server: Server, name: string) =>
  signUp(owner, await foundersLink(server), name);

/** Gives the link. */
export async function invite(owner: Player, name: string) {
  const { page } = owner;
  await page.getByRole('link', { name: 'Members', exact: true }).click();
  await page.getByLabel('Who it is for').fill(name);
  await owner.button('Make an invitation').click();
  await expect(owner.button(new RegExp(`^Revoke.*${name}$`))).toBeVisible();
  return page.getByLabel('Invitation link').inputValue();
}

/** Leaves him at its desk. */
export async function start(coordinator: Player, source: { file: string } | { title: string }) {
  const { page } = coordinator;
  await page.evaluate(() => (location.hash = '#/club'));
  await page.getByRole('link', { name: 'Start a campaign' }).click();
  if ('file' in source) await page.locator('input[type=file]').setInputFiles(source.file);
  else await page.getByRole('article', { name: source.title }).getByRole('button').click();
  await coordinator.button(/^Start the (campaign|league)$/).click();
  await expect(onDesk(coordinator, 'Players')).toBeVisible();
}

export const openTab = ({ page }: Player, name: string) =>
  page.getByRole('tab', { name, exact: true }).click();

/** A page asks the server again when its window is returned to, which spares waiting for its timer. */
export const glance = ({ page }: Player) => page.evaluate(() => dispatchEvent(new Event('focus')));

/** A part of the desk, or the line in it of one battle or seat. */
export function onDesk({ page }: Player, panel: string, line?: string | RegExp) {
  const region = page.getByRole('region', { name: panel, exact: true });
  return line ? region.getByRole('group', { name: line }) : region;
}

/** Opens the dialog of an act, and gives it. */
export async function openAct(within: Locator, act: string) {
  await within.getByRole('button', { name: `${act}…`, exact: true }).click();
  return within.page().getByRole('dialog');
}

/** Gives the reason, if one is asked for, and carries the act out. */
export async function confirm(dialog: Locator, reason?: string) {
  if (reason) await dialog.getByLabel('Reason, for the log').fill(reason);
  await dialog.locator('button.primary:visible').click();
  await expect(dialog).toBeHidden();
}

export async function preview(dialog: Locator) {
  await dialog.getByRole('button', { name: 'Preview' }).click();
  await expect(dialog.getByRole('heading', { name: 'What will change' })).toBeFocused();
}

/** In the lobby. */
export async function seat(coordinator: Player, seat: string, name: string) {
  const dialog = await openAct(onDesk(coordinator, 'Players', seat), 'Seat');
  await dialog.getByLabel('Who').selectOption({ label: name });
  await confirm(dialog);
}

/** Orders his units at one place to march, but for those that he leaves out. */
export async function march(player: Player, from: string, to: string, without: string[] = []) {
  const { page } = player;
  await page.getByRole('list', { name: 'Your forces' }).getByRole('button', { name: from }).click();
  for (const name of without) await page.getByRole('checkbox', { name }).uncheck();
  await player.button(`March to ${to}`).click();
  await player.button('Back to your forces').click();
}

/** He commits the orders for that turn, and the server has them. */
export async function commitTurn(player: Player, turn: number) {
  const { page } = player;
  await glance(player);
  await expect(page.getByText(`Turn ${turn} of`).first()).toBeVisible();
  await openTab(player, 'Map');
  const isCommit = (body: string | null) => !!body?.includes('"commit"');
  const taken = page.waitForResponse((it) => it.ok() && isCommit(it.request().postData()));
  await player.button('Commit orders').click();
  await taken;
}

/** Asks a route as he would from another tab: with a body, by POST. */
export const call = <Reply>({ page }: Player, route: string, body?: object) =>
  page.evaluate(
    async ([route, body]) => {
      const headers = { 'content-type': 'application/json' };
      const reply = await fetch(`api/${route}`, body ? { method: 'POST', headers, body } : {});
      if (!reply.ok) throw new Error(`${route}: ${await reply.text()}`);
      return (await reply.json()) as Reply;
    },
    [route, body && JSON.stringify(body)] as const,
  );
