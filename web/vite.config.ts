import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  // The page is served under a token that is not known here.
  base: './',
  plugins: [react()],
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
