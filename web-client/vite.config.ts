import { readFile } from 'node:fs/promises';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin, type Rolldown } from 'vite';

/** Where `npm run dev` finds a running `tinfield serve`. */
const server = process.env.TINFIELD_SERVER ?? 'http://127.0.0.1:8080';

/**
 * The catalogues serve the server too. The browser is spared their comments, and the rules'
 * paragraphs and the words of their tables, which it asks the server for.
 */
const slimCatalogues: Plugin = {
  name: 'slim-catalogues',
  enforce: 'pre',
  async load(id) {
    if (!id.endsWith('.ftl?raw')) return;
    const path = id.replace('?raw', '');
    this.addWatchFile(path);
    const unread = /^(#.*| +\.(printed|reading|house) =.*(\n {5,}.*)*)\n/gm;
    const tables = /^(medieval-)?(book|part|screen)-.*\n([ }].*\n)*/gm;
    let text = (await readFile(path, 'utf8')).replace(unread, '');
    if (path.endsWith('/rules.ftl')) text = text.replace(tables, '');
    return `export default ${JSON.stringify(text)}`;
  },
};

/** The module and all that it cannot do without. */
function needsOf(ending: string, graph: Rolldown.PluginContext): Set<string> {
  const needs = new Set([...graph.getModuleIds()].filter((id) => id.endsWith(ending)));
  for (const id of needs) graph.getModuleInfo(id)?.importedIds.forEach((it) => needs.add(it));
  return needs;
}

/**
 * The way into a first battle is three files, each with all that the ones before it lack. Left
 * alone, the bundler cuts it into a piece for each set of pages that share some of it.
 */
function fewFiles(): Plugin {
  const STAGES = { start: '/src/main.ts', map: '/start/paint.ts', battle: '/BattlePage.svelte' };
  let stages: [name: string, needs: Set<string>][] = [];
  const name = (id: string) => stages.find(([, needs]) => needs.has(id))?.[0];
  return {
    name: 'few-files',
    buildEnd() {
      stages = Object.entries(STAGES).map(([name, ending]) => [name, needsOf(ending, this)]);
    },
    outputOptions: (options) => ({
      ...options,
      codeSplitting: { groups: [{ name, includeDependenciesRecursively: false }] },
    }),
  };
}

export default defineConfig({
  // Relative addresses, so that a proxy may serve the game under any path.
  base: './',
  plugins: [slimCatalogues, fewFiles(), svelte()],
  // The content security policy allows no data: fonts.
  build: { assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  // A service worker serves only what is in its own folder.
  worker: { rolldownOptions: { output: { entryFileNames: '[name].js' } } },
  server: {
    proxy: { '/api': { target: server, ws: true } },
    fs: { allow: ['.', '../locales'] },
  },
});
