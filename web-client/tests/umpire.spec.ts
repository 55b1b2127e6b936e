import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Locator } from '@playwright/test';
import { begin, expect, expectAccessible, join, test, type Player } from './harness';
import { TINFIELD } from './harness/server';

const [GUARD, JAEGER, RESERVE] = ['Гвардия', '<b>Jäger</b>', '騎兵'];

const logOf = ({ page }: Player) => page.getByRole('log');
const sealOf = ({ page }: Player) => page.getByRole('banner').locator('button.seal');

/** Waits until each can give orders for this opening. */
async function reach(opening: number, ...players: Player[]) {
  for (const { heard } of players) {
    const isOpen = () => heard.some((it) => it.type === 'options' && it.opening === opening);
    await expect.poll(isOpen, { intervals: [10] }).toBe(true);
  }
}

async function download({ page }: Player, folder: string, press: () => Promise<unknown>) {
  const coming = page.waitForEvent('download');
  await press();
  const file = resolve(folder, (await coming).suggestedFilename());
  await (await coming).saveAs(file);
  return file;
}

test('an umpire rules, answers a dispute and rewinds, and it all verifies', async ({
  arrive,
  server,
}) => {
  test.slow();
  const [umpire, blue, red] = [await arrive(), await arrive(), await arrive()];
  const { page } = umpire;
  const [aside, dialog] = [page.getByRole('complementary'), page.getByRole('dialog')];
  const open = (pane: string) => aside.getByRole('button', { name: pane, exact: true }).click();
  const steps = () => umpire.heard.filter((it) => it.type === 'step');
  const truth = (unit: number) => steps().at(-1)?.step.view.own[unit];

  async function reason(form: Locator, words: string) {
    await form.getByLabel('for the record').fill(words);
    await form.getByLabel('for the record').press('Enter');
  }

  async function act(name: string, words: string, fill?: () => Promise<unknown>) {
    await aside
      .getByRole('button', { name: `${name}…` })
      .first()
      .click();
    await fill?.();
    await reason(dialog, words);
    await expect(dialog).toBeHidden();
  }

  await test.step('he invites both players, and sees who is holding things up', async () => {
    await page.getByRole('radio', { name: 'A friend' }).check();
    await page.getByText('Clock, teams and umpire').click();
    await page.getByLabel('I will umpire').check();
    await begin(umpire, GUARD);
    for (const [player, name] of [
      [blue, 'Anna'],
      [red, 'Boris'],
    ] as const) {
      await umpire.button('Invite').first().click();
      await join(player, await aside.getByLabel(/^Link for/).inputValue(), name);
      await expect(aside.getByRole('listitem', { name })).toContainText('here');
    }
    await blue.commit();
    await expect(aside.getByRole('heading', { name: 'Waiting for Boris' })).toBeVisible();
    await expectAccessible(umpire);
    await open('Orders');
    await expect(aside.getByRole('region').first()).toContainText(/Anna\s*Received/);
    await open('Players');
    await act('Force the cycle', 'Boris has gone for tea');
    await reach(2, blue, red);
  });

  await test.step('he moves a unit by dragging, and by keys', async () => {
    await blue.commit();
    await expect(aside.getByRole('listitem', { name: 'Anna' })).toContainText('committed');
    await umpire.drag(blue.placeOf('guard'), blue.placeOf('jaeger'));
    await reason(aside, 'A slip of the hand');
    await expect(aside.getByRole('alert')).toHaveText(`It would stand on ${JAEGER}.`);
    await aside.getByRole('heading', { name: GUARD }).click();
    for (const key of ['Escape', 'ArrowRight', 'ArrowRight', 'ArrowUp', 'e', 'q', 'Enter']) {
      await page.keyboard.press(key);
    }
    await expectAccessible(umpire);
    await reason(aside, 'It was set out <i>wrongly</i>');
    await reach(3, blue, red);
    await expect.poll(() => truth(0)?.pose).toEqual({ at: [17, 19], facing: 0 });
    await expect(logOf(red)).toContainText('The umpire rules: “It was set out <i>wrongly</i>”.');
    await expect(blue.button(/^Commit/)).toBeEnabled();
  });

  await test.step('what he does out of sight stays there', async () => {
    await aside.getByLabel('Unit', { exact: true }).selectOption(RESERVE);
    await act('Alter', 'Stragglers in the wood', async () => {
      await dialog.getByLabel('Figures').fill('9');
      await dialog.getByLabel('wavering').check();
      await expectAccessible(umpire);
    });
    await aside.getByRole('button', { name: 'Add a unit' }).click();
    await aside.getByLabel('Army').selectOption('=1+1');
    await aside.getByLabel('Name').fill('Partisans');
    await aside.getByLabel('Type').selectOption('Cossacks');
    await aside.getByLabel('Figures').fill('2');
    await umpire.click([76, 52]);
    await reason(aside, 'Promised in the briefing');
    await reach(5, blue, red);
    await expect.poll(() => truth(2)).toMatchObject({ figures: 9, wavering: true });
    await expect(red.page.getByRole('navigation')).toContainText('Partisans');
    await expect(logOf(blue)).toContainText('The umpire has made a ruling out of sight.');
    expect(JSON.stringify(blue.heard)).not.toMatch(/Stragglers|Partisans|Promised/);

    await open('Log');
    await expect(logOf(umpire)).toContainText('Promised in the briefing');
    await page.getByRole('banner').getByRole('button', { name: 'Légère d´élite' }).click();
    await expect(logOf(umpire)).toContainText('The umpire has made a ruling out of sight.');
    await umpire.button('The truth').click();
    await open('Units');
    await act('Reveal', 'Their fires were seen');
    await expect(logOf(blue)).toContainText('Partisans');
  });

  await test.step('orders replaced from another device raise no alarm', async () => {
    await open('Rulings');
    const checked = Number(/\d+/.exec((await sealOf(blue).textContent()) ?? '')?.[0]);
    await act('Cast a lot', 'Does the bridge hold?');
    await expect(logOf(blue)).toContainText(/The lot falls on \((1\) Yes|2\) No)\./);
    await expect(sealOf(blue)).toHaveText(`Dice checked: ${checked + 1}`);

    await blue.commit();
    const phone = await arrive();
    const seat = await blue.page.evaluate(() =>
      Object.entries(localStorage).filter(([key]) => key.includes('/seat/')),
    );
    await phone.page.evaluate(
      (seat) => seat.forEach(([key, value]) => localStorage.setItem(key, String(value))),
      seat,
    );
    await phone.page.goto(blue.page.url());
    await phone.button(/^Take/).click();
    await phone.commit();
    await red.commit();
    await reach(7, blue, red, phone);
    await expect(sealOf(blue)).toHaveText('Orders replaced elsewhere');
    await expect(sealOf(phone)).toHaveText(/Dice checked/);
    await phone.page.close();
  });

  await test.step('a disputed roll is answered by a rewind', async () => {
    await logOf(red).getByRole('button', { name: /^Dice/ }).first().click();
    await red.button('Dispute this roll').click();
    await red.page.getByLabel('What is wrong?').fill('They were out of range');
    await red.button('Flag it').click();
    await umpire.button('Read it').click();
    const dispute = aside.getByRole('region', { name: 'A dispute from Boris' });
    await expect(dispute).toContainText('They were out of range');
    await dispute.getByRole('button', { name: 'Cycle 1' }).click();
    await expect(dialog).toContainText('fire.');
    await umpire.button('Close').click();
    await reason(dispute, 'Perhaps so. We will fight it again');
    await expect(logOf(red)).toContainText('We will fight it again');

    await open('Rulings');
    await act('Rewind', 'The range was in doubt');
    await open('Rulings');
    await act('Change the weather', 'A thaw', () => dialog.getByLabel('Mud').check());
    await open('Players');
    await act('Pause', 'Supper');
    await reach(9, blue, red);
    await Promise.all([blue.commit(), red.commit()]);
    await expect(aside.getByRole('listitem').filter({ hasText: 'committed' })).toHaveCount(2);
    await act('Resume', 'Supper is over');
    await reach(10, blue, red);
    for (const player of [blue, red]) {
      await expect(logOf(player)).toContainText(
        /Cycle 1, try 2.*Rewind.*Cycle 1, try 1 \(undone\)/s,
      );
      await expect(sealOf(player)).toHaveText(/Dice checked/);
    }
    expect(JSON.stringify(blue.heard)).not.toMatch(/out of range|fight it again/);
  });

  const consoleLink = page.url();
  await test.step('he takes a cycle away as a case while the battle goes on', async () => {
    await open('Rulings');
    await aside.getByRole('link', { name: /^Replay/ }).click();
    await page.getByLabel('Cycle', { exact: true }).selectOption('Cycle 1, try 2');
    await umpire.button('Save').click();
    const press = () => dialog.getByRole('button', { name: /as a case file/ }).click();
    const file = await download(umpire, server.folder, press);
    expect(String(execFileSync(TINFIELD, ['case', file]))).toContain('1 passed');
    await page.goto(consoleLink);
  });

  await test.step('the replay has both tries, and the report every reason', async () => {
    await open('Rulings');
    await act('Declare a result', 'The club is closing', () => dialog.getByLabel('A draw').check());
    const receipts = await download(red, server.folder, () =>
      red.button('Download the receipts').click(),
    );

    await aside.getByRole('link', { name: /^Replay/ }).click();
    await expect(page.getByRole('banner')).toContainText('Sound');
    await page.getByLabel('Cycle', { exact: true }).selectOption('Cycle 1, try 2');
    await expect(page).toHaveURL(/cycle=1&step=9/);
    await page.reload();
    await expect(logOf(umpire).locator('details[open]')).toContainText(/try 2.*Supper is over/s);
    await page.getByLabel('Moment in the battle').fill('5');
    await expect(logOf(umpire).locator('details[open]')).toContainText(/try 1.*the bridge hold/s);
    await expectAccessible(umpire);

    const save = (name: RegExp) =>
      download(umpire, server.folder, async () => {
        await umpire.button('Save').click();
        await dialog.getByRole('button', { name }).click();
      });
    const rulings = /Rulings<\/h2>(.*?)<\/section>/s.exec(
      readFileSync(await save(/^The report/), 'utf8'),
    );
    expect(rulings?.[1]).toMatch(
      /gone for tea.*&lt;i&gt;wrongly.*Stragglers.*Promised.*fires.*bridge.*out of range.*again.*in doubt.*thaw.*Supper.*closing/s,
    );
    // This throws unless it exits with 0.
    execFileSync(TINFIELD, ['verify', await save(/^The record/), '--receipts', receipts]);
  });

  await test.step('he follows them to a rematch', async () => {
    await blue.button('Rematch, with the sides swapped').click();
    await red.button('Accept').click();
    await page.goto(consoleLink);
    await umpire.button('To the rematch').click();
    await expect(aside.getByRole('heading', { name: /come to the rematch/ })).toBeVisible();
    await expect(aside.getByRole('listitem', { name: 'Anna' })).toContainText('kept from the last');
    await blue.button('To the rematch').click();
    await expect(aside.getByRole('heading', { name: /^Waiting for Boris, Anna/ })).toBeVisible();
  });

  await test.step('a restore loses a step, and the seal says why it is red', async () => {
    await expect(red.page.getByRole('banner')).toContainText('Deployment');
    const restore = server.backUp();
    await act('Force the cycle', 'As they stand');
    for (const it of [umpire, red])
      await expect(it.page.getByRole('banner')).toContainText('Cycle 1');
    await restore();
    await expect(red.page.getByRole('dialog')).toContainText('restored from a backup');
    for (const it of [umpire, red])
      await expect(it.page.getByRole('banner')).toContainText('Deployment');
  });
});
