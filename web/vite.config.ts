import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';

/** What the VR libraries load on demand and the table never asks for: an emulator, a font and a font converter. */
const UNUSED = /^(\.\/emulate\.js|\.\/msdf-worker\.js|@pmndrs\/msdfonts\/inter|@zappar\/msdf-generator)$/;

const leaveOutUnused: Plugin = {
  name: 'leave-out-unused',
  enforce: 'pre',
  resolveId: { filter: { id: UNUSED }, handler: (_, importer) => (importer?.includes('@pmndrs') ? '\0unused' : null) },
  load: { filter: { id: /^\0unused$/ }, handler: () => 'export {};' },
};

export default defineConfig({
  // The page is served under a token that is not known here.
  base: './',
  plugins: [react(), leaveOutUnused],
  build: {
    target: 'es2023',
    // These know `light-dark()`, which must not be rewritten: the scheme is chosen while the page runs.
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
    rolldownOptions: { input: ['index.html', 'table.html'] },
    emptyOutDir: true,
    // The server allows no font from a `data:` address.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1500,
  },
});
