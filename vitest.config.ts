import { defineConfig } from "vitest/config";

const suite = (name: string, include: string[], exclude: string[] = []) => ({
  test: { name, include, exclude, testTimeout: 120_000, hookTimeout: 120_000 },
});

export default defineConfig({
  test: {
    projects: [
      suite("unit", ["test/**/*.test.ts"], ["test/{browser,server,real-data}/**"]),
      suite("browser", ["test/browser/**/*.test.ts"]),
      suite("server", ["test/server/**/*.test.ts"]),
      suite("real-data", ["test/real-data/**/*.test.ts"]),
    ],
  },
});
