import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { begin, expect, expectAccessible, meet, PHONE, test } from './harness';
import { Proxy } from './harness/proxy';
import { TINFIELD, type Server } from './harness/server';

function address(server: Server, ...words: string[]) {
  const database = `--database=sqlite:${join(server.folder, 'tinfield.db')}`;
  return String(execFileSync(TINFIELD, ['address', database, ...words])).split('\n')[0] ?? '';
}

const count = (messages: { type: string }[], type: string) =>
  messages.filter((it) => it.type === type).length;

test('a friend plays through a proxy and a bad line, and his seat follows the server and him', async ({
  arrive,
  server,
}) => {
  test.slow();
  // Browsers trust localhost as they do HTTPS, so the first has a service worker.
  const tunnel = await new Proxy('localhost', server.address).start();
  const later = await new Proxy('tinfield.test', server.address).start();
  const [host, friend] = [await arrive(), await arrive()];
  const { page } = friend;
  const offline = page.getByRole('alert').filter({ hasText: 'No connection' });
  const files: string[] = [];
  page.on('request', (request) => {
    if (request.url().startsWith(`${tunnel.address}assets/`)) files.push(request.url());
  });

  await test.step('the host is warned of his link, and changes the address', async () => {
    const here = server.address.replace('tinfield.test', '127.0.0.1');
    await host.page.goto(address(server, '--link', here));
    await host.button('Close').click();
    await host.page.getByRole('radio').last().check();
    await begin(host, 'Maida');
    await expect(host.page.getByText('works only on this computer')).toBeVisible();
    await host.button('How to reach a friend').click();
    await host.page.getByLabel(/^Paste the address/).fill(tunnel.address);
    await host.page.keyboard.press('Enter');
    await expect(host.page.getByText(`Links now point at ${tunnel.address}`)).toBeVisible();
    await expectAccessible(host);
    await host.page.keyboard.press('Escape');

    const link = await host.page.getByLabel('Invitation link').inputValue();
    expect(link).toContain(`${tunnel.address}#/join/`);
    await page.clock.install();
    await page.goto(link);
    await friend.button('Join the battle').click();
    await friend.reach(0);
  });

  await test.step('an idle line keeps itself open, and comes back if it is closed', async () => {
    await expect(async () => {
      await page.clock.fastForward(15_000);
      await expect.poll(() => count(friend.heard, 'pong'), { timeout: 3000 }).toBeGreaterThan(0);
    }).toPass();
    const welcomes = count(friend.heard, 'welcome');
    tunnel.cut();
    await expect.poll(() => count(friend.heard, 'welcome')).toBeGreaterThan(welcomes);
    await expect(offline).toBeHidden();
  });

  await test.step('a commit whose answer is lost on a dead line counts once', async () => {
    tunnel.mute();
    await friend.commit();
    await expect(friend.button('Sending…')).toBeVisible();
    await expect(async () => {
      for (const silence of [15_000, 10_000]) await page.clock.fastForward(silence);
      await expect(friend.button('Take back')).toBeVisible({ timeout: 3000 });
    }).toPass();
    await expect.poll(() => friend.heard.find((it) => it.type === 'accepted')?.revision).toBe(1);
    const [first, again] = friend.sent.filter(({ type }) => type === 'command');
    expect([again, friend.welcome.desk.revision]).toEqual([first, 1]);
    await friend.button('Take back').click();
    await expect(friend.button(/^Commit/)).toBeEnabled();
  });

  await test.step('a draft outlasts going offline and a reload there', async () => {
    await page.evaluate(async () => void (await navigator.serviceWorker.ready));
    const areKept = async (files: string[]) =>
      (await Promise.all(files.map((file) => caches.match(file)))).every(Boolean);
    await expect.poll(() => page.evaluate(areKept, files)).toBe(true);
    tunnel.isDown = true;
    tunnel.cut();
    await expect(offline).toBeVisible();
    const [x, y] = friend.placeOf('swiss');
    await friend.drag([x, y], [x - 6, y]);
    await page.reload();
    await expect(page.getByRole('alert')).toContainText('does not answer');
    tunnel.isDown = false;
    await page.clock.fastForward(15_000);
    await expect.poll(() => friend.orders).toHaveLength(1);
  });

  await test.step('the tunnel dies, and the seat is fetched to the new address', async () => {
    tunnel.isDown = true;
    tunnel.cut();
    address(server, later.address);
    await page.goto(later.address + new URL(page.url()).hash);
    await expect(friend.button(/^Fetch my seats/)).toBeVisible();
    await expectAccessible(friend);
    friend.heard.length = 0;
    await friend.button(/^Fetch my seats/).click();
    await friend.reach(0);
    expect(friend.orders).toHaveLength(1);
  });

  await test.step('he goes on at his phone as well, and both show one desk', async () => {
    await friend.choose('Move to another device');
    await friend.button('Make the link').click();
    await expect(page.getByRole('img', { name: 'The link as a QR code' })).toBeVisible();
    await expectAccessible(friend);
    const phone = await arrive(PHONE);
    await phone.page.goto(await page.getByLabel('Link to your seat').inputValue());
    await page.keyboard.press('Escape');
    await phone.button('Join the battle').tap();
    await phone.hear(0);
    expect(phone.orders).toEqual(friend.orders);
    await phone.button(/^Commit/).tap();
    await expect(friend.button('Take back')).toBeVisible();
    await host.commit();
    await Promise.all([host.reach(1), friend.reach(1), phone.hear(1)]);
  });
  for (const proxy of [tunnel, later]) proxy.stop();
});

test('a player gives his address, confirms it, and stops the emails from one', async ({
  arrive,
  server,
}) => {
  const mails: string[] = [];
  const smtp = createServer((socket) => {
    let mail: string | undefined;
    socket.on('error', () => undefined).write('220 desk\r\n');
    createInterface(socket).on('line', (line) => {
      if (mail !== undefined && line !== '.') return (mail += `${line}\n`);
      if (mail) mails.push(mail.replaceAll('=\n', ''));
      mail = line === 'DATA' ? '' : undefined;
      socket.write(line === 'DATA' ? '354 go on\r\n' : '250 ok\r\n');
    });
  });
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  await server.kill();
  const url = `smtp://127.0.0.1:${(smtp.address() as AddressInfo).port}`;
  await server.start(['--smtp', url, '--mail-from', 'post@club.example']);
  address(server, server.address);
  const [blue, red] = [await arrive(), await arrive()];
  await meet(blue, red);
  const follow = async (deed: string) => {
    await expect.poll(() => mails).toHaveLength(1);
    await red.page.goto(
      new RegExp(`http\\S+#/notices/${deed}/\\w+`).exec(mails[0] ?? '')?.[0] ?? '',
    );
  };

  await blue.choose('Notifications');
  await blue.page.getByLabel('Your email address').fill('ann@home');
  await blue.page.keyboard.press('Enter');
  await expect(blue.page.getByRole('alert')).toContainText('not an email address');
  await blue.page.getByLabel('Your email address').fill('ann@home.example');
  await blue.page.keyboard.press('Enter');
  await expect(blue.page.getByText('A link is on its way to ann@home.example')).toBeVisible();
  await expectAccessible(blue);

  await follow('confirm');
  await red.button('Yes, email me').click();
  await expect(red.page.getByRole('status')).toContainText('is confirmed');
  await expectAccessible(red);
  await blue.page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(blue.page.getByText('Notices go to ann@home.example')).toBeVisible();

  await follow('stop');
  await red.button('Stop emailing me').click();
  await expect(red.page.getByRole('status')).toContainText('are stopped');
  await follow('confirm');
  await red.button('Yes, email me').click();
  await expect(red.page.getByRole('alert')).toContainText('has lapsed');
  smtp.close();
});
