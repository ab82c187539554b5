import { defineConfig } from 'vite';

const SERVER = process.env.SALIENT_URL ?? 'http://127.0.0.1:1939';

export default defineConfig({
  logLevel: 'warn',
  build: {
    outDir: 'target/classes/static',
    emptyOutDir: true,
    // The content security policy allows no inline script, style or font.
    assetsInlineLimit: 0,
    modulePreload: false,
    license: { fileName: 'licenses.txt' },
  },
  // For `npm run dev`, beside a server started with `./salient serve`.
  server: {
    proxy: {
      '/api': { target: SERVER, changeOrigin: true, headers: { Origin: SERVER } },
    },
  },
});
