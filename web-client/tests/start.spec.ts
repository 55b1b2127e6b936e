import { expect, expectAccessible, PHONE, test } from './harness';

test('the start page says when it is offline, and recovers by itself', async ({ arrive }) => {
  const player = await arrive(PHONE);
  const { page } = player;
  await page.getByRole('link', { name: 'Rulebook' }).tap();
  await expect(page.getByRole('heading', { name: 'The Napoleonic rules' })).toBeVisible();
  await page.context().setOffline(true);
  await page.getByRole('link', { name: 'Tinfield' }).tap();
  await expect(page.getByRole('alert')).toContainText('You are offline');
  await expectAccessible(player);
  await page.context().setOffline(false);
  await expect(page.getByRole('article', { name: 'Maida' })).toBeVisible();
});

test('a battle that cannot be begun says why on its card', async ({ arrive, server }) => {
  const { page } = await arrive();
  const card = page.getByRole('article', { name: 'Maida' });
  await expect(card).toBeVisible();
  await server.kill();
  await card.getByRole('button').first().click();
  await expect(card.getByRole('alert')).toContainText('The server does not answer');
  await server.start();
  await card.getByRole('button').first().click();
  await expect(page.getByRole('banner')).toContainText('Deployment');
});
