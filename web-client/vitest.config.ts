import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [svelte()],
  server: { fs: { allow: ['.', '../locales'] } },
  test: { include: ['src/**/*.test.ts'], pool: 'threads' },
});
