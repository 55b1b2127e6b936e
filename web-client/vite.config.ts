import { readFile } from 'node:fs/promises';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin } from 'vite';

/** Where `npm run dev` finds a running `tinfield serve`. */
const server = process.env.TINFIELD_SERVER ?? 'http://127.0.0.1:8080';

/**
 * The catalogues serve the server too. The browser is spared their comments, and the rules'
 * paragraphs, which it asks the server for along with their tables.
 */
const slimCatalogues: Plugin = {
  name: 'slim-catalogues',
  enforce: 'pre',
  async load(id) {
    if (!id.endsWith('.ftl?raw')) return;
    const path = id.replace('?raw', '');
    this.addWatchFile(path);
    const unread = /^(#.*| +\.(printed|reading|house) =.*(\n {5,}.*)*)\n/gm;
    return `export default ${JSON.stringify((await readFile(path, 'utf8')).replace(unread, ''))}`;
  },
};

export default defineConfig({
  // Relative addresses, so that a proxy may serve the game under any path.
  base: './',
  plugins: [slimCatalogues, svelte()],
  // The content security policy allows no data: fonts.
  build: { assetsInlineLimit: 0 },
  // A service worker serves only what is in its own folder.
  worker: { rolldownOptions: { output: { entryFileNames: '[name].js' } } },
  server: {
    proxy: { '/api': { target: server, ws: true } },
    fs: { allow: ['.', '../locales'] },
  },
});
