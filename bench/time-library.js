// Runs in a fresh process on the built package, so that nothing is warm.
import { readFileSync } from "node:fs";
import { loadTopicModel } from "bill-hopper";

const WARM_UP = 100_000;
const EXPLAINED = 20_000;

const [modelPath, titlesPath] = process.argv.slice(2);
const titles = JSON.parse(readFileSync(titlesPath, "utf8"));
const loading = performance.now();
const model = await loadTopicModel(modelPath);
const loadMs = performance.now() - loading;

function secondsFor(some, options) {
  const start = performance.now();
  model.classify(some, options);
  return (performance.now() - start) / 1000;
}

const [first, rest] = [secondsFor(titles.slice(0, WARM_UP)), secondsFor(titles.slice(WARM_UP))];
const explained = titles.slice(0, EXPLAINED);
console.log(
  JSON.stringify({
    loadMs,
    fromCold: titles.length / (first + rest),
    warm: (titles.length - WARM_UP) / rest,
    explaining: explained.length / secondsFor(explained, { explain: true }),
  }),
);
