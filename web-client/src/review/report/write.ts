/** The report as one file. It is built as a document, so whatever a player wrote stays text. */
import { flushSync, mount, unmount } from 'svelte';
import { differencesOf } from '../../house/api';
import { local, t, withWords, words } from '../../words/language.svelte';
import type { Narrator } from '../../words/narrator';
import type { Replay } from '../replay.svelte';
import { Maps } from './maps';
import Report from './Report.svelte';

const POLICY = "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'";

export async function writeReport(replay: Replay, narrator: Narrator): Promise<Blob> {
  const { scenario, review, fullest: steps } = replay;
  const differences = scenario.house_ruled
    ? await withWords(differencesOf(scenario, words().language), 'house')
    : [];
  const maps = new Maps(scenario, narrator);
  const pictures: string[] = [];
  for (const step of steps) {
    pictures.push(step.closing === 'resolution' ? maps.after(step) : '');
    // A long battle must not freeze the page.
    await new Promise((resume) => setTimeout(resume));
  }

  const target = document.createElement('div');
  const props = {
    review,
    steps,
    narrator,
    size: maps.size,
    ground: maps.ground(),
    pictures,
    differences,
  };
  const report = mount(Report, { target, props });
  flushSync();
  const body = target.innerHTML.replaceAll('<!---->', '');
  await unmount(report);

  const title = document.createElement('title');
  title.textContent = t('report-title', { title: local(scenario.title) });
  const head = [
    '<meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    title.outerHTML,
    `<style>${await styles()}</style>`,
  ];
  const start = `<!doctype html>\n<html lang="${words().language}"><head>${head.join('\n')}</head>`;
  return new Blob([start, `<body>${body}</body></html>\n`], { type: 'text/html' });
}

/** The page's own, with its Latin and Cyrillic letters inside it. */
async function styles(): Promise<string> {
  const rules = [...document.styleSheets].flatMap((sheet) =>
    [...sheet.cssRules].map(async (rule) => {
      if (!(rule instanceof CSSFontFaceRule))
        return rule.cssText.includes('url(') ? '' : rule.cssText;
      const path = /url\("?([^")]*-(?:latin|cyrillic)-\d[^")]*\.woff2)/.exec(rule.cssText)?.[1];
      const font = path && (await inline(new URL(path, sheet.href ?? location.href)));
      return font ? rule.cssText.replace(/src:[^;]*/, `src: url("${font}")`) : '';
    }),
  );
  return (await Promise.all(rules)).filter(Boolean).join('\n');
}

/** Without a font, the report is set in the reader's own. */
async function inline(url: URL): Promise<string | undefined> {
  const reply = await fetch(url).catch(() => undefined);
  if (!reply?.ok) return;
  const bytes = new Uint8Array(await reply.arrayBuffer());
  return `data:font/woff2;base64,${btoa(Array.from(bytes, (it) => String.fromCharCode(it)).join(''))}`;
}
