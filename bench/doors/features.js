// Plain JavaScript, so that a fresh process can run a library call with nothing else loaded.
// Paths are relative to a folder of inputs. Each door has a project of its own, and the features run in this order.
import { createReadStream, readFileSync } from "node:fs";
import { finished } from "node:stream/promises";

const library = () => import("bill-hopper");
const AS_OF = "2019-12-31";
const BILL = "116-HR-100";
const MEMBER = "P000034";
const titles = () => JSON.parse(readFileSync("titles.json", "utf8"));
const quiet = { onWarning() {} };

const onProject = (work) => async () => {
  const service = await import("bill-hopper/service");
  return work(service, service.readSettings({ HOPPER_DATA: "library" }));
};
const job = (path, body) => async (api) =>
  api.finished(await api.call(path, typeof body === "function" ? await body(api) : body));
const upload = (file) => job("/v1/imports", () => createReadStream(file));
const get = (path) => async (api) => {
  const response = await api.open(path);
  if (response.statusCode !== 200) throw new Error(`${path} gave ${response.statusCode}.`);
  await finished(response.resume());
};
const liveVersion = async (api) => (await api.call("/v1/models")).models.find(({ fate }) => fate === "live").version;

/** A page is its address and what it shows when it is done. `isSlow` ones are left out at ten times. */
export const FEATURES = {
  classify: {
    library: async () => (await (await library()).loadTopicModel()).classify(titles()),
    command: "classify titles.csv --out out.csv",
    async http(api) {
      const all = titles();
      for (let at = 0; at < all.length; at += 10_000)
        await api.call("/v1/classify", { titles: all.slice(at, at + 10_000) });
    },
  },
  "classify, to xlsx": {
    library: () =>
      library().then(async (hopper) =>
        hopper.classifyFile(await hopper.loadTopicModel(), "titles.csv", { out: "out.xlsx" }),
      ),
    command: "classify titles.csv --out out.xlsx",
  },
  train: {
    library: async () => (await library()).trainTopicModel("coded.csv", quiet),
    command: "train coded.csv --out out.hopper",
  },
  "evaluate, with a report": {
    library: () =>
      library().then(async (hopper) =>
        hopper.evaluateTopicModel(await hopper.loadTopicModel(), "coded.csv", { ...quiet, report: "out.html" }),
      ),
    command: "evaluate coded.csv --report out.html",
  },
  "learning curve, 4 draws": {
    library: async () =>
      (await library()).runExperiment("learning-curve", "coded.csv", { ...quiet, draws: 4, out: "study" }),
    command: "experiment learning-curve coded.csv --draws 4 --out study",
  },
  import: {
    library: onProject((service, settings) => service.importFile(settings, "mixed.csv")),
    command: "import mixed.csv",
    http: upload("mixed.csv"),
  },
  search: { http: get("/v1/bills?q=health+care"), page: ["/bills?q=health", "table"] },
  overview: { http: get("/v1/summary"), page: ["/overview", ".drawing svg"] },
  "next bill": { http: (api) => api.call("/v1/review/next", {}), page: ["/code", "[data-bill]"] },
  export: {
    library: onProject((service, settings) => service.exportFile(settings, { out: "out.csv" })),
    command: "export --out out.csv",
    http: get("/v1/export"),
  },
  shares: {
    library: onProject((service, settings) => service.projectShares(settings)),
    command: "shares --out out.csv",
    http: get("/v1/shares"),
    page: ["/shares", ".drawing svg"],
  },
  release: {
    library: onProject((service, settings) => service.createRelease(settings, { name: "v1" })),
    command: "release create v1",
    http: job("/v1/releases", { name: "v1" }),
  },
  "score a version": { http: job("/v1/jobs", async (api) => ({ type: "evaluate", version: await liveVersion(api) })) },
  retrain: { http: job("/v1/jobs", { type: "retrain" }) },
  backup: {
    library: onProject((service, settings) => service.backUp(settings, "backup.gz")),
    command: "backup --out backup.gz",
  },
  restore: {
    library: onProject((service, settings) => service.restore(settings, "backup.gz", { replace: true })),
    command: "restore backup.gz --replace",
  },
  "convert, a tenth as many files": {
    library: async () => (await library()).convertRecords("xml.zip", { ...quiet, out: "converted" }),
    command: "convert xml.zip --out converted-too",
  },
  "import a Congress": {
    library: onProject((service, settings) => service.importFile(settings, "116")),
    command: "import 116",
    http: upload("116.zip"),
  },
  "members' measures": {
    library: async () => (await library()).networkMembers("116", quiet),
    command: "network members 116 --out out.csv",
    http: get("/v1/congresses/116/network"),
    page: ["/congresses/116/network", "svg circle"],
  },
  "passed against failed": {
    library: async () => (await library()).compareNetworks("116", quiet),
    command: "network compare 116",
  },
  "passage forecast": {
    library: async () => (await library()).predictPassage("116", { ...quiet, asOf: AS_OF }),
    command: `passage predict 116 --as-of ${AS_OF} --out out.csv`,
    http: get(`/v1/congresses/116/pending?as_of=${AS_OF}`),
    page: [`/congresses/116/pending?as_of=${AS_OF}`, "table"],
  },
  "likely signers": {
    library: async () => (await (await library()).prepareLinks("116", { ...quiet, asOf: AS_OF })).signers(BILL),
    command: `links suggest ${BILL} 116 --as-of ${AS_OF}`,
    http: get(`/v1/congresses/116/bills/${BILL}/signers?as_of=${AS_OF}`),
    page: [`/congresses/116/bills/${BILL}?as_of=${AS_OF}`, "h1"],
  },
  "new partners": {
    library: async () => (await (await library()).prepareLinks("116", { ...quiet, asOf: AS_OF })).pairs(),
    command: `links predict 116 --as-of ${AS_OF} --out out.csv`,
    http: get(`/v1/congresses/116/members/${MEMBER}/partners?as_of=${AS_OF}`),
    page: [`/congresses/116/members/${MEMBER}?as_of=${AS_OF}`, "table"],
  },
  "passage train": {
    isSlow: true,
    library: async () => (await library()).trainPassageModel(["115", "116"], quiet),
    command: "passage train 115 116 --out out.hopper",
  },
  "links train": {
    isSlow: true,
    library: async () => (await library()).trainLinkModel(["115", "116"], quiet),
    command: "links train 115 116 --out out.hopper",
  },
};
