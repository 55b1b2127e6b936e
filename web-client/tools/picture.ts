import { writeFileSync } from 'node:fs';
import type { Player } from '../tests/harness';

const QUALITY = 80;
/** Longer than the map takes to be engraved afresh, in milliseconds. */
const SETTLE = 1200;
export const WINDOW = { viewport: { width: 1280, height: 760 } };

export async function picture({ page }: Player, name: string) {
  await page.evaluate(() => document.fonts.ready);
  await page.waitForTimeout(SETTLE);
  const cdp = await page.context().newCDPSession(page);
  const { data } = await cdp.send('Page.captureScreenshot', { format: 'webp', quality: QUALITY });
  writeFileSync(`../docs/images/${name}.webp`, Buffer.from(data, 'base64'));
}
