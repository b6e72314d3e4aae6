import { defineConfig } from "vitest/config";

const suite = (name: string, include: string[], exclude: string[] = [], more = {}) => ({
  test: { name, include, exclude, testTimeout: 120_000, hookTimeout: 120_000, ...more },
});

/** Beside its own tests, the cluster suite runs others again on MongoDB and Redis. */
const ON_CLUSTER = [
  "test/{cluster,service,http,jobs}/**/*.test.ts",
  "test/store/{store,stored-formats}.test.ts",
  "test/server/many-coders.test.ts",
  "test/browser/{sign-in,coding,models}.test.ts",
];

export default defineConfig({
  test: {
    projects: [
      suite("unit", ["test/**/*.test.ts"], ["test/{browser,server,cluster,real-data}/**"]),
      suite("browser", ["test/browser/**/*.test.ts"]),
      suite("server", ["test/server/**/*.test.ts"]),
      suite("cluster", ON_CLUSTER, [], {
        setupFiles: ["test/support/on-cluster.ts"],
        maxWorkers: 1,
        testTimeout: 300_000,
      }),
      suite("real-data", ["test/real-data/**/*.test.ts"]),
    ],
  },
});
