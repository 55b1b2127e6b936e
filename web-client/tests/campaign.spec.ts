import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import type { Locator } from '@playwright/test';
import type { CampaignPage } from '../src/generated';
import { expect, expectAccessible, fight, PHONE, test, type Player } from './harness';
import {
  call,
  commitTurn,
  confirm,
  found,
  glance,
  invite,
  march,
  onDesk,
  openAct,
  openTab,
  PASSWORD,
  preview,
  seat,
  signIn,
  signUp,
  start,
} from './harness/campaign';
import { TINFIELD } from './harness/server';

const LISTED = { Guards: 36, Fusiliers: 24, Grenadiers: 32, Musketeers: 20 };
type Unit = keyof typeof LISTED;
type Roll = [figures: number, wounded: number, killed: number, captured: number, joined: number];

const cellsOf = (within: Locator, name: string) =>
  within.getByRole('row', { name: new RegExp(`^${name}`) }).getByRole('cell');

/** His rosters have these units and no others, with every man accounted for. */
async function expectRosters(reader: Player, rolls: Partial<Record<Unit, Roll>>) {
  await glance(reader);
  await openTab(reader, 'Armies');
  const panel = reader.page.getByRole('tabpanel');
  for (const [unit, listed] of Object.entries(LISTED)) {
    const read = async () => (await cellsOf(panel, unit).allTextContents()).slice(0, 5).map(Number);
    const roll = rolls[unit as Unit];
    await expect.poll(read, { message: unit, intervals: [20] }).toEqual(roll ?? []);
    if (roll) expect(roll[0] + roll[1] + roll[2] + roll[3]).toBe(listed + roll[4]);
  }
}

test('a coordinator and four members play a campaign, and its rosters add up', async ({
  arrive,
  server,
}) => {
  test.slow();
  const [olga, anna, boris, clara] = [
    await arrive(),
    await arrive(),
    await arrive(),
    await arrive(),
  ];
  const dmitri = await arrive(PHONE);
  const { page } = olga;
  const outcome = (text: string) => expect(page.getByRole('status').getByText(text)).toBeVisible();
  const running = (site: string) => onDesk(olga, 'Battles being fought', site);
  const box = (dialog: Locator, unit: Unit, label: string) =>
    dialog.getByRole('group', { name: unit }).getByLabel(label);

  const rolls: Record<Unit, Roll> = {
    Guards: [36, 0, 0, 0, 0],
    Fusiliers: [24, 0, 0, 0, 0],
    Grenadiers: [32, 0, 0, 0, 0],
    Musketeers: [20, 0, 0, 0, 0],
  };
  async function expectRolls(changed: Partial<typeof rolls>) {
    await expectRosters(olga, Object.assign(rolls, changed));
    await openTab(olga, 'Desk');
  }

  await test.step('the club is founded, and its members invited', async () => {
    await found(olga, server, 'Olga');
    const members = { Anna: anna, Boris: boris, Clara: clara, Dmitri: dmitri };
    for (const [name, member] of Object.entries(members)) {
      await signUp(member, await invite(olga, name), name);
    }
    await expectAccessible(olga);
  });

  await test.step('the players are seated, and the campaign begun', async () => {
    await start(olga, { file: 'tests/two-crossings.toml' });
    await seat(olga, 'West, player 1', 'Anna');
    await seat(olga, 'West, player 2', 'Boris');
    await seat(olga, 'East', 'Clara');
    await expectAccessible(olga);
    await confirm(await openAct(onDesk(olga, 'Waiting for you'), 'Begin the campaign'));
    await outcome('The campaign has begun.');
    await expectRolls({});
    for (const { page } of [anna, boris, clara, dmitri]) {
      await page.reload();
      await page.getByRole('link', { name: 'The two crossings' }).click();
    }
  });
  const campaign = anna.page.url();

  await test.step('in the first turn the armies meet at both crossings', async () => {
    await march(anna, 'Mill', 'Ford');
    await expectAccessible(anna);
    await march(boris, 'Mill', 'Bridge');
    await march(clara, 'Town', 'Ford', ['Musketeers']);
    await march(clara, 'Town', 'Bridge', ['Grenadiers']);
    for (const player of [anna, boris]) await commitTurn(player, 1);
    await glance(olga);
    await expect(onDesk(olga, 'Next: turn 1 of 3')).toContainText('Waiting for Clara.');
    await commitTurn(clara, 1);
    await expectRolls({});
    await expect(running('Ford')).toContainText('Waiting for Anna and Clara');
    await expect(running('Bridge')).toContainText('Waiting for Boris and Clara');
    await expectAccessible(olga);
  });

  const killed = await test.step('the ford is fought for online', async () => {
    for (const player of [anna, clara]) {
      await glance(player);
      await openTab(player, 'Battles');
      const battle = player.page.getByRole('listitem', { name: 'Ford' });
      await battle.getByRole('link', { name: 'Open the battle' }).click();
      await player.reach(0);
    }
    const lossOf = (player: Player, unit: Unit) =>
      LISTED[unit] - (player.view.own.find(({ id }) => id === player.idOf(unit))?.figures ?? 0);
    // They stand face to face, and both fire until somebody falls.
    expect(anna.placeOf('Guards')[0]).toBe(clara.placeOf('Grenadiers')[0]);
    do await fight(anna, clara);
    while (lossOf(anna, 'Guards') + lossOf(clara, 'Grenadiers') === 0);

    await clara.choose('Dispute');
    await clara.page.getByLabel('What is wrong?').fill('They were out of range');
    await clara.button('Flag it').click();
    await expect(clara.page.getByRole('dialog')).toBeHidden();
    await page.goto(`${server.address}#/club`);
    await expect(onDesk(olga, 'Your desk')).toContainText('Ford: a dispute awaits an answer.');
    await expectAccessible(olga);
    await page.getByRole('link', { name: 'Answer it' }).click();
    const dispute = page.getByRole('region', { name: 'A dispute from Clara' });
    await dispute.getByLabel('for the record').fill('I measured it, and they were in range');
    await dispute.getByLabel('for the record').press('Enter');
    await expect(dispute).toBeHidden();

    await clara.choose('Resign');
    await clara.page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
    await expect(anna.page.getByRole('dialog', { name: 'Victory' })).toBeVisible();
    const visitor = await arrive();
    await visitor.page.goto(`${server.address}#/replay/${anna.welcome.battle}`);
    await visitor.page.getByRole('main').getByRole('link', { name: 'Sign in' }).click();
    await signIn(visitor, 'anna', PASSWORD);
    await expect(visitor.page.getByRole('group', { name: 'Whose view' })).toBeVisible();
    await visitor.page.close();
    const [west, east] = [lossOf(anna, 'Guards'), lossOf(clara, 'Grenadiers')];
    for (const { page } of [olga, anna, clara]) await page.goto(campaign);
    await expectRolls({
      Guards: [36 - west, Math.floor(west / 2), Math.ceil(west / 2), 0, 0],
      Grenadiers: [32 - east, Math.floor(east / 2), Math.ceil(east / 2), 0, 0],
    });
    await expect(onDesk(olga, 'Results', 'Ford')).toContainText('Victory for West · fought online');
    return { west: rolls.Guards[2], east: rolls.Grenadiers[2] };
  });

  await test.step('the bridge is fought for on a real table, and its result typed in', async () => {
    await confirm(await openAct(running('Bridge'), 'Move to a real table'), 'Club night');
    await glance(boris);
    await openTab(boris, 'Battles');
    const battle = boris.page.getByRole('listitem', { name: 'Bridge' });
    await battle.getByRole('link', { name: 'Battle sheet' }).click();
    const sheet = boris.page.getByRole('article');
    await expect(cellsOf(sheet, '2. Musketeers').first()).toHaveText('20');
    await expect(sheet.getByText(/^If beaten/)).toHaveText(['If beaten, it falls back to Mill.']);
    await expect(sheet.getByRole('table', { name: 'House rules' })).toContainText('25');
    await expectAccessible(boris);

    const dialog = await openAct(onDesk(olga, 'Waiting for you'), 'Type in the result');
    await dialog.getByLabel('Victory for West').check();
    await box(dialog, 'Fusiliers', 'Lost').fill('14');
    await box(dialog, 'Musketeers', 'Lost').fill('19');
    await box(dialog, 'Musketeers', 'Captured').fill('3');
    await expect(dialog.getByRole('group', { name: 'Musketeers' }).getByRole('alert')).toHaveText(
      'It cannot lose 22: it had 20.',
    );
    await expectAccessible(olga);
    await page.reload();
    await openAct(running('Bridge'), 'Type in the result');
    await box(dialog, 'Musketeers', 'Lost').fill('9');
    await preview(dialog);
    await confirm(dialog, 'From the signed sheet');
    await outcome('Bridge: the result is applied.');
    await expectRolls({ Fusiliers: [10, 7, 7, 0, 0], Musketeers: [8, 4, 5, 3, 0] });
  });

  await test.step('Dmitri takes over from Boris for the second turn', async () => {
    const dialog = await openAct(onDesk(olga, 'Players', 'West, player 2'), 'Substitute');
    await dialog.getByLabel('Who').selectOption({ label: 'Dmitri' });
    await confirm(dialog, 'Boris is moving house');
    await outcome('West, player 2: Dmitri.');
    await expectRolls({});
    await expectRosters(dmitri, { Guards: rolls.Guards, Fusiliers: rolls.Fusiliers });
    await expectAccessible(dmitri);
    await boris.page.goto(campaign);
    await expectRosters(boris, {});

    for (const player of [anna, clara, dmitri]) await commitTurn(player, 2);
    // The wounded are back, and each faction's one replacement has gone to its weakest unit.
    await expectRolls({
      Guards: [36 - killed.west, 0, killed.west, 0, 0],
      Fusiliers: [18, 0, 7, 0, 1],
      Grenadiers: [32 - killed.east, 0, killed.east, 0, 0],
      Musketeers: [13, 0, 5, 3, 1],
    });
  });

  await test.step('the result at the bridge is overturned, as its preview said', async () => {
    const dialog = await openAct(onDesk(olga, 'Results', 'Bridge'), 'Overturn');
    await expect(box(dialog, 'Fusiliers', 'Lost')).toHaveValue('14');
    await dialog.getByLabel('Victory for East').check();
    await box(dialog, 'Fusiliers', 'Lost').fill('16');
    await box(dialog, 'Musketeers', 'Lost').fill('15');
    await box(dialog, 'Musketeers', 'Captured').clear();
    await preview(dialog);
    await expect(cellsOf(dialog, 'Fusiliers')).toHaveText([
      '18 → 16',
      '0 → 1',
      '7 → 8',
      '0',
      '2 → 1',
      'Bridge',
    ]);
    await expect(cellsOf(dialog, 'Guards')).toHaveCount(0);
    await expect(cellsOf(dialog, 'West').nth(1)).toHaveText('9 → 6');
    await expect(cellsOf(dialog, 'East').nth(1)).toHaveText('0 → 3');
    await expectAccessible(olga);

    // The campaign changes while she reads, so she is asked again.
    const route = `campaigns/${/campaign\/([^/]+)/.exec(campaign)?.[1]}`;
    const { version } = (await call<CampaignPage>(olga, route)).view;
    const ruling = { do: 'correct', correction: { of: 'points', faction: 1, by: 1 } };
    await call(olga, `${route}/rulings`, { ruling, reason: 'For painted figures', version });
    await dialog.getByLabel('Reason').fill('The sheet was misread');
    await dialog.getByLabel('Reason').press('Enter');
    await expect(dialog.getByRole('alert')).toContainText('nothing was done');
    await expect(cellsOf(dialog, 'East').nth(1)).toHaveText('1 → 4');
    await confirm(dialog);
    await outcome('Bridge: the result is overturned.');
    // The wounded who had come back are not wounded again.
    await expectRolls({ Fusiliers: [16, 1, 8, 0, 1], Musketeers: [10, 3, 8, 0, 1] });
    await expectRosters(clara, { Grenadiers: rolls.Grenadiers, Musketeers: rolls.Musketeers });
  });

  await test.step('the last turn is played without Clara, and the log verifies', async () => {
    for (const player of [anna, dmitri]) await commitTurn(player, 3);
    await glance(olga);
    const turn = onDesk(olga, 'Next: turn 3 of 3');
    await expect(turn).toContainText('Waiting for Clara.');
    await confirm(await openAct(turn, 'Set the deadline'), 'Clara asked for time');
    await expect(turn).toContainText(/Deadline: .* in [23] days/);
    await confirm(await openAct(turn, 'Resolve the turn'), 'Clara says that she stays');
    await outcome('Turn 3 is played.');
    await expectRolls({ Fusiliers: [18, 0, 8, 0, 2], Musketeers: [14, 0, 8, 0, 2] });

    await expectRosters(clara, rolls);
    await openTab(clara, 'Standings');
    const panel = clara.page.getByRole('tabpanel');
    await expect(cellsOf(panel, 'West')).toHaveText(['1', '9', '1', '0', '1', '3']);
    await expect(cellsOf(panel, 'East')).toHaveText(['2', '4', '1', '0', '1', '1']);
    await openTab(clara, 'Chronicle');
    await expect(panel).toContainText('The sheet was misread');
    await expectAccessible(clara);

    const download = page.waitForEvent('download');
    await page.getByRole('link', { name: 'Download the log' }).click();
    const log = resolve(server.folder, 'campaign.jsonl');
    await (await download).saveAs(log);
    // This throws unless it exits with 0.
    execFileSync(TINFIELD, ['verify', log]);
  });
});
