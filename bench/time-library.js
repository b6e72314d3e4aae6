// Runs in a fresh process on the built package, so that nothing is warm.
import { readFileSync } from "node:fs";
import { loadTopicModel } from "bill-hopper";

const [modelPath, titlesPath] = process.argv.slice(2);
const titles = JSON.parse(readFileSync(titlesPath, "utf8"));
const loading = performance.now();
const model = await loadTopicModel(modelPath);
const classifying = performance.now();
const { length } = model.classify(titles);
const seconds = (performance.now() - classifying) / 1000;
console.log(JSON.stringify({ loadMs: classifying - loading, perSecond: length / seconds }));
