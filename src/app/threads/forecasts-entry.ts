import { parentPort } from "node:worker_threads";
import { answerer } from "../../service/congress/answers/answerer.ts";
import { loadLinkModel } from "../link-models.ts";
import { prepareLinks } from "../links.ts";
import { loadTopicModel } from "../models.ts";
import { passageForecaster } from "../passage.ts";
import { loadPassageModel } from "../passage-models.ts";

const [topics, passage, links] = await Promise.all([loadTopicModel(), loadPassageModel(), loadLinkModel()]);
// Cautions go into each reply.
const options = { topicModel: topics, onWarning: () => {} };

const answer = answerer({
  topics,
  passage,
  links,
  forecasterOf: (congresses) => passageForecaster(congresses, { ...options, model: passage }),
  outlookOf: (congresses, asOf) => prepareLinks(congresses, { ...options, model: links, asOf }),
});

parentPort?.on("message", async (question) => parentPort?.postMessage(await answer(question)));
