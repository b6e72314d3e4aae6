import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  root: "src/web",
  plugins: [react()],
  logLevel: "warn",
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    reportCompressedSize: false,
    // The chart library is one large piece, which only the pages with a chart load.
    chunkSizeWarningLimit: 700,
    license: { fileName: "licenses.md" },
  },
});
