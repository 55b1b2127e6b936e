/** The club and the desk, with no mouse: Tab reaches each control, and no act loses one's place. */
import type { Locator } from '@playwright/test';
import { expect, test } from './harness';
import { foundersLink, onDesk, PASSWORD } from './harness/campaign';

test('a club is founded and a campaign run by keyboard alone', async ({ arrive, server }) => {
  const owner = await arrive();
  const { page } = owner;
  const { keyboard } = page;
  const dialog = page.getByRole('dialog');
  const link = (name: string) => page.getByRole('link', { name, exact: true });

  async function tabTo(control: Locator) {
    const element = await control.elementHandle();
    const wayTo = (it: Element) => {
      const here = document.activeElement ?? document.body;
      const isBehind = here.compareDocumentPosition(it) & Node.DOCUMENT_POSITION_PRECEDING;
      return it === here ? undefined : isBehind ? 'Shift+Tab' : 'Tab';
    };
    for (let tabs = 0, key; (key = await element?.evaluate(wayTo)); tabs++) {
      expect(tabs, `Tab never reaches ${control}`).toBeLessThan(30);
      await keyboard.press(key);
    }
  }
  async function press(control: Locator, key = 'Enter') {
    await tabTo(control);
    await keyboard.press(key);
  }
  async function type(control: Locator, text: string) {
    await tabTo(control);
    await keyboard.type(text);
  }
  /** Something that is on the screen has the focus, and not the page as a whole. */
  const expectPlaceKept = () => expect(page.locator('body :focus')).toBeVisible();

  await test.step('the club', async () => {
    await page.goto(await foundersLink(server));
    await type(page.getByLabel('Your name'), 'Olga');
    await type(page.getByLabel('Username'), 'olga');
    await type(page.getByLabel('Password', { exact: true }), `${PASSWORD}\n`);
    await press(link('Members'));
    await type(page.getByLabel('Who it is for'), 'Anna\n');
    await press(owner.button(/^Revoke.*Anna$/));
    await expect(owner.button(/^Revoke/)).toBeHidden();
    await expectPlaceKept();
    await press(owner.button('Manage: Olga'));
    await press(owner.button('Make a reset link'));
    await expect(page.getByLabel('Reset link')).toBeVisible();
    await keyboard.press('Escape');
    await expect(owner.button('Manage: Olga')).toBeFocused();
    await press(link('Settings'));
    await press(page.getByLabel('Allow casual battles'), 'Space');
    await press(owner.button('Save'));
    await expect(page.getByRole('status')).toHaveText('Saved');
  });

  await test.step('a campaign is started, and its seats filled', async () => {
    await press(link('Club'));
    await press(link('Start a campaign'));
    await press(page.getByRole('article', { name: 'The road to Smolensk' }).getByRole('button'));
    await expect(owner.button('Start the campaign')).toBeVisible();
    await expectPlaceKept();
    await press(owner.button('Start the campaign'));
    const seat = onDesk(owner, 'Players').getByRole('button').first();
    await press(seat);
    await expect(dialog.getByRole('option', { name: 'Olga' })).toBeAttached();
    await type(dialog.getByLabel('Who'), 'Ol');
    await press(dialog.locator('button.primary'));
    await expect(onDesk(owner, 'Players')).toContainText('Olga');
    await expect(seat).toBeFocused();
    await press(owner.button(/bots/));
    await press(owner.button('Begin the campaign…'));
    await press(dialog.locator('button.primary'));
    await expect(page.getByText('The campaign has begun.')).toBeVisible();
    await expectPlaceKept();
  });

  await test.step('an act, and a correction with its preview', async () => {
    await press(owner.button('Set the deadline…'));
    await press(dialog.getByRole('radio', { checked: true }), 'ArrowUp');
    await type(dialog.getByLabel('Reason'), 'Sooner\n');
    await expect(page.getByRole('timer')).toBeVisible();
    await expect(owner.button('Set the deadline…')).toBeFocused();

    await press(owner.button('Correct…'));
    await press(dialog.getByRole('spinbutton').first(), 'ArrowUp');
    await keyboard.press('Enter');
    await expect(dialog.getByRole('heading', { name: 'What will change' })).toBeFocused();
    await type(dialog.getByLabel('Reason'), 'One more turn\n');
    await expect(owner.button('Correct…')).toBeFocused();

    await press(page.getByRole('tab', { selected: true }), 'Home');
    await expect(page.getByRole('tab', { name: 'Map' })).toBeFocused();
    await press(page.getByRole('list', { name: 'Your forces' }).getByRole('button').first());
    await press(owner.button(/^March to/).first());
    await press(owner.button('Back to your forces'));
    await expect(page.getByRole('list', { name: 'Your forces' }).locator(':focus')).toContainText(
      'to Vitebsk',
    );
  });
});
