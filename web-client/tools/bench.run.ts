/** `npm run bench`: each figure against its target. A miss exits with 1. */
import type { Browser, Page } from '@playwright/test';
import { add, distance, type Point } from '../src/geometry';
import { MEN_FROM } from '../src/table/host';
import { expect, test, type Player } from '../tests/harness';
import { reachFullStrength, reachMelee } from './crecy';

const MOST_KILOBYTES = 400;
const LEAST_FRAMES = 50;
/** The logarithm of the zoom for each pixel of the wheel. */
const WHEEL = 0.002;

const count = (units: { figures: number }[]) => units.reduce((sum, it) => sum + it.figures, 0);

function report(what: string, figure: string, target: string, isMet: boolean) {
  console.log(`${isMet ? 'ok  ' : 'MISS'}  ${what.padEnd(44)} ${figure}  (target: ${target})`);
  expect.soft(isMet, `${what}: ${figure}`).toBe(true);
}

/** The bytes that cross the wire, headers included, for a browser that has nothing cached. */
async function load(
  browser: Browser,
  locale: string,
  address: string,
  go: (page: Page) => Promise<void>,
) {
  const context = await browser.newContext({ locale });
  const page = await context.newPage();
  const cdp = await context.newCDPSession(page);
  const [hosts, pending] = [new Set<string>(), new Set<string>()];
  let bytes = 0;
  cdp.on('Network.requestWillBeSent', ({ requestId, request }) => {
    if (!request.url.startsWith('data:')) hosts.add(new URL(request.url).host);
    pending.add(requestId);
  });
  cdp.on('Network.webSocketCreated', ({ url }) => hosts.add(new URL(url).host));
  cdp.on('Network.loadingFailed', ({ requestId }) => pending.delete(requestId));
  cdp.on('Network.loadingFinished', ({ requestId, encodedDataLength }) => {
    bytes += encodedDataLength;
    pending.delete(requestId);
  });
  await cdp.send('Network.enable');
  await page.goto(address, { waitUntil: 'networkidle' });
  await go(page);
  await page.evaluate(() => document.fonts.ready);
  await expect.poll(() => pending.size).toBe(0);
  await context.close();
  hosts.delete(new URL(address).host);
  return { kilobytes: bytes / 1000, strangers: [...hosts] };
}

test('the first load', async ({ browser, server }) => {
  const toStart = (page: Page) => page.getByRole('article').first().waitFor();
  const toTable = async (page: Page) => {
    await page.getByRole('article').first().getByRole('button').first().click();
    await page.getByRole('navigation').getByRole('button').first().waitFor();
  };
  const strangers = new Set<string>();
  for (const locale of ['en', 'ru']) {
    for (const [name, go] of [
      ['start page', toStart],
      ['on to a battle', toTable],
    ] as const) {
      const loaded = await load(browser, locale, server.address, go);
      const [figure, isMet] = [
        `${loaded.kilobytes.toFixed(0)} KB`,
        loaded.kilobytes < MOST_KILOBYTES,
      ];
      report(`First load, ${name}, ${locale}`, figure, `under ${MOST_KILOBYTES}`, isMet);
      for (const host of loaded.strangers) strangers.add(host);
    }
  }
  report('Other hosts asked', [...strangers].join() || 'none', 'none', strangers.size === 0);
});

/** Drags the map round a circle at every frame while the cycle plays, and notes when it is drawn. */
function circleWhilePlaying(canvas: HTMLCanvasElement, [x, y]: Point) {
  const isPlaying = () => document.querySelector('[aria-label=Pause]') !== null;
  // Each drawing of the table begins by asking for its pen.
  let isDrawn = false;
  canvas.getContext = new Proxy(HTMLCanvasElement.prototype.getContext, {
    apply: (...call) => ((isDrawn = true), Reflect.apply(...call)),
  });
  return new Promise<number[]>((resolve) => {
    const times: number[] = [];
    const frame = (now: number) => {
      if (isDrawn) times.push(now);
      isDrawn = false;
      const [clientX, clientY] = [x + 90 * Math.cos(now / 400), y + 90 * Math.sin(now / 400)];
      const drag = { pointerId: 1, pointerType: 'mouse', buttons: 1, bubbles: true };
      canvas.dispatchEvent(new PointerEvent('pointermove', { ...drag, clientX, clientY }));
      if (isPlaying()) requestAnimationFrame(frame);
      else resolve(times);
    };
    requestAnimationFrame(frame);
  });
}

async function watch(player: Player, browser: Browser, what: string) {
  const { page } = player;
  const cdp = await browser.newBrowserCDPSession();
  const cpu = async () => {
    const { processInfo } = await cdp.send('SystemInfo.getProcessInfo');
    return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  };
  const table = page.getByLabel(/^The table\./);
  const box = await table.boundingBox();
  if (!box) throw new Error('the table is not shown');
  const middle: Point = [box.x + box.width / 2, box.y + box.height / 2];
  await player.button('Play').click();
  await page.mouse.move(...middle);
  await page.mouse.down();
  const before = await cpu();
  const times = await table.evaluate(circleWhilePlaying, middle);
  const spent = (await cpu()) - before;
  await page.mouse.move(middle[0] + 1, middle[1]);
  await page.mouse.up();
  const seconds = ((times.at(-1) ?? 0) - (times[0] ?? 0)) / 1000;
  const rate = (times.length - 1) / seconds;
  const each = ((1000 * spent) / times.length).toFixed(1);
  const figure = `${rate.toFixed(1)} frames a second for ${seconds.toFixed(1)} s, ${each} ms of CPU each`;
  report(what, figure, `${LEAST_FRAMES} or more`, rate >= LEAST_FRAMES);
}

/** From the whole table, wheels in on the thickest of the troops until blocks give way to men. */
async function zoomToMostMen(player: Player) {
  await player.button('The whole table').click();
  const { units } = player.view;
  const near = (at: Point) => count(units.filter(({ pose }) => distance(pose.at, at) < 55));
  const [thickest = [0, 0]] = units.map(({ pose }) => pose.at).sort((a, b) => near(b) - near(a));
  const [here, there] = [
    await player.pixelOf(thickest),
    await player.pixelOf(add(thickest, [1, 0])),
  ];
  await player.page.mouse.move(...here);
  await player.page.mouse.wheel(0, -Math.log((1.05 * MEN_FROM) / distance(here, there)) / WHEEL);
}

test('Crécy at full strength, panned while a cycle plays', async ({ arrive, browser }) => {
  const [french, english] = [await arrive(), await arrive()];
  const standing = count(await reachFullStrength(french, english));
  await french.page.goto('about:blank');
  await english.page.emulateMedia({ reducedMotion: 'no-preference' });
  const all = count(english.welcome.scenario.muster);
  report('Figures on the table', String(standing), `all ${all}`, standing === all);

  await watch(english, browser, 'Advancing under arrows, as blocks');
  await zoomToMostMen(english);
  await watch(english, browser, 'The same, as many men as the screen holds');
});

test('Crécy in melee, panned while a cycle plays', async ({ arrive, browser }) => {
  const player = await arrive();
  await reachMelee(player);
  await player.page.emulateMedia({ reducedMotion: 'no-preference' });
  const [all, standing] = [count(player.welcome.scenario.muster), count(player.view.units)];
  console.log(`Crécy, cycle ${player.view.cycle - 1}: ${standing} of its ${all} figures are left`);

  await watch(player, browser, 'The whole table, as blocks');
  await player.button('Zoom to a melee').click();
  await watch(player, browser, 'Close on duelling men');
  await zoomToMostMen(player);
  await watch(player, browser, 'As many men as the screen will hold');
});
