/** A club's members: their accounts and devices, and what they bring to a campaign. */
import { readFileSync } from 'node:fs';
import { begin, expect, expectAccessible, PHONE, test, type Player } from './harness';
import { found, PASSWORD, signIn } from './harness/campaign';

const field = ({ page }: Player, label: string) => page.getByLabel(label, { exact: true });
const link = ({ page }: Player, name: string) => page.getByRole('link', { name, exact: true });

test('a battle follows a member to another device, and leaves it with him', async ({
  arrive,
  server,
}) => {
  const [owner, phone] = [await arrive(), await arrive(PHONE)];
  const { page } = owner;
  await begin(owner, 'Maida');
  await owner.hear(0);
  const battle = page.url();

  await test.step('he founds the club, and claims the battle that he began by link', async () => {
    await found(owner, server, 'Ann');
    const claim = owner.button('Claim: Maida, 1806');
    await claim.waitFor();
    await expectAccessible(owner);
    await claim.click();
    await expect(page.getByRole('region', { name: 'My battles' })).toContainText('Maida');
    await expect(claim).toHaveCount(0);
  });

  await test.step('its address opens on a phone once he signs in, until he signs out', async () => {
    await phone.page.goto(battle);
    await signIn(phone, 'ann', 'not her password');
    await expect(phone.page.getByRole('alert')).toContainText('the password is wrong');
    await expectAccessible(phone);
    await signIn(phone, 'ann', PASSWORD);
    await phone.hear(0);
    expect(phone.welcome.side).toBe(owner.welcome.side);

    await phone.page.goto(`${server.address}#/club`);
    await phone.button('Sign out').tap();
    await expect(phone.button('Sign in')).toBeVisible();
    const kept = await phone.page.evaluate(() => Object.keys(localStorage));
    expect(kept.filter((key) => key.includes('/seat/'))).toEqual([]);
  });

  await test.step('with casual battles off, the start page asks a stranger to sign in', async () => {
    await link(owner, 'Settings').click();
    await field(owner, 'The club’s name').fill('<b>Tin</b> Club');
    await field(owner, 'Allow casual battles').uncheck();
    await owner.button('Save').click();
    await expect(page.getByRole('status')).toHaveText('Saved');
    await link(phone, 'Tinfield').tap();
    await expect(phone.page.getByRole('heading', { name: '<b>Tin</b> Club' })).toBeVisible();
    await expect(phone.page.getByRole('main').getByRole('link')).toHaveText(['Sign in']);
  });

  await test.step('a reset link works once, and signs out the other devices', async () => {
    await link(owner, 'Members').click();
    await owner.button('Manage: Ann').click();
    await owner.button('Make a reset link').click();
    const reset = await field(owner, 'Reset link').inputValue();
    await expectAccessible(owner);
    await phone.page.goto(reset);
    await expect(field(phone, 'Username')).toHaveValue('ann');
    await field(phone, 'New password').fill('hussars at dusk');
    await phone.button('Save and sign in').tap();
    await expect(phone.page.getByRole('region', { name: 'My battles' })).toContainText('Maida');

    await page.goto(reset);
    await expect(page.getByRole('alert')).toContainText('This link has been used');
    await page.goto(battle);
    owner.heard.length = 0;
    await signIn(owner, 'ann', 'hussars at dusk');
    await owner.hear(0);
  });
});

test('a campaign is started with an army list and house rules', async ({ arrive, server }) => {
  const owner = await arrive();
  const { page } = owner;
  await found(owner, server, 'Ann');
  await link(owner, 'Start a campaign').click();

  const buffer = Buffer.from('name = "ford"\ntitle = The ford\n');
  await page.locator('[type=file]').setInputFiles({ name: 'ford.toml', mimeType: '', buffer });
  await expect(page.getByRole('alert')).toContainText('Line 2, column 9.');

  await page.getByRole('article', { name: 'The road to Smolensk' }).getByRole('button').click();
  const army = page.getByRole('group', { name: 'player 2' }).first();
  await army.getByRole('button', { name: 'Import an army list' }).click();
  await page.getByRole('dialog').getByRole('textbox').fill('Name\tType\n<b>Ours</b>\tHussars');
  await owner.button('Use this unit').click();
  await expect(army.getByRole('status')).toContainText('Imported, in the place of');

  await owner.button('Edit the house rules').click();
  await page.getByLabel('Find a value').fill('musket each zone');
  await page.getByLabel('musket, each zone').fill('7.5');
  await page.keyboard.press('Enter');
  await owner.button('Close the form').click();
  const difference = page.getByRole('row', { name: 'musket, each zone 5 7.5' });
  await expect(difference).toBeVisible();
  await expectAccessible(owner);

  await page.reload();
  const download = page.waitForEvent('download');
  await owner.button('Download the file').click();
  expect(readFileSync(await (await download).path(), 'utf8')).toContain('<b>Ours</b>');

  await owner.button('Start the campaign').click();
  await page.waitForURL(/#\/campaign\/\w+\/desk$/);
  await link(owner, 'Club').click();
  await page.getByRole('region', { name: 'Campaigns', exact: true }).getByText('Smolensk').click();
  await expect(difference).toBeVisible();
});
