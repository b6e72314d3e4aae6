import { join } from "node:path";
import { compareNetworks, networkBills } from "../src/app/network.ts";
import { alignedRows, percent } from "../src/cli/terminal.ts";
import {
  type DecidedBill,
  decidedOf,
  FEATURE_NAMES,
  FEATURES,
  type FeatureName,
} from "../src/network/analysis/bill-features.ts";
import { leaveOneOutRates, meanRates, type Rates } from "../src/network/analysis/classifiers.ts";
import { pValue, uValue } from "../src/reports/network/wording.ts";
import { congresses, congressFolder, quiet } from "./data.ts";
import { hopper, note, printFigures, run, scratchFolder } from "./measure.ts";

const PAPER_CAPPED: FeatureName[] = [
  "mean_hub",
  "mean_clustering",
  "mean_authority",
  "mean_betweenness",
  "mean_pagerank",
];
const PAPER_UNCAPPED: FeatureName[] = ["mean_betweenness", "same_party", "share_fl", "share_men", "share_independent"];
/** The Congresses of the paper's Table 3, with the features of its Table 2, the most informative first. */
const ERAS: { numbers: number[]; paper: FeatureName[] }[] = [
  { numbers: [93, 94, 95], paper: [...new Set([...PAPER_CAPPED, ...FEATURE_NAMES])] },
  { numbers: [99, 100, 106], paper: [...PAPER_UNCAPPED, "same_gender", "sponsors", "same_state", "share_women"] },
];

/** Measures an exported graph again, and prints the largest difference in each measure. */
const NETWORKX = `
import json, sys, time, networkx as nx
graph = nx.read_graphml(sys.argv[1])
start = time.perf_counter()
plain = nx.Graph(graph.edges)
plain.add_nodes_from(graph)
for _, _, edge in graph.edges(data=True): edge["length"] = 1 / edge.pop("weight")
hub, authority = nx.hits(graph, tol=1e-12, max_iter=1000)
measures = dict(in_degree=dict(graph.in_degree), out_degree=dict(graph.out_degree), clustering=nx.clustering(plain),
  pagerank=nx.pagerank(graph, tol=1e-15, max_iter=1000), hub=hub, authority=authority,
  betweenness=nx.betweenness_centrality(plain), closeness=nx.closeness_centrality(plain),
  connectedness=nx.closeness_centrality(graph, distance="length"))
gaps = {name: max(abs(values[id] - node[name]) for id, node in graph.nodes(data=True)) for name, values in measures.items()}
print(json.dumps(dict(seconds=time.perf_counter() - start, gaps=gaps)))`;

const compare = (numbers: number[]) => compareNetworks(numbers.map(congressFolder), quiet);
const show = (title: string, rows: string[][]) => console.log(`${title}\n${alignedRows(rows)}\n`);

async function printFeatureTables(): Promise<void> {
  const all = await compare([...congresses(93, 95), ...congresses(97, 109)]);
  const tested = all.congresses.filter(({ congress }) => congress === 93 || congress === 103);
  const rows = FEATURE_NAMES.map((feature, at) => [
    FEATURES[feature].label,
    ...tested.flatMap(({ features }) => [uValue(features[at].u), pValue(features[at].p_one_sided)]),
    ...all.eras.map(({ features }) => features[at].mutual_information.toFixed(4)),
  ]);
  show("Tables 1 and 2", [["", "U, 93rd", "p", "U, 103rd", "p", "Information, 93-95", "97-109"], ...rows]);
}

async function printClassifierTable({ numbers, paper }: (typeof ERAS)[number]): Promise<void> {
  const { congresses: own, eras } = await compare(numbers);
  const bills: DecidedBill[][] = [];
  for (const number of numbers) bills.push(decidedOf(await networkBills(congressFolder(number), quiet)));
  const cells = ({ accuracy, true_positive_rate }: Rates) => [percent(accuracy), percent(true_positive_rate)];
  const using = (choose: (at: number) => readonly FeatureName[]) =>
    cells(meanRates(bills.map((ofOne, at) => leaveOneOutRates(ofOne, choose(at)))));
  const rows = eras[0].classifiers.map((rates, set) => [
    rates.feature_set,
    ...cells(rates),
    ...using((at) => own[(at + 1) % own.length].classifiers[set].features),
    ...using(() => paper.slice(0, [paper.length, 5, 3][set])),
  ]);
  show(`Table 3 for ${numbers.join(", ")}. Always "fails": ${percent(eras[0].always_fails_accuracy)}`, [
    ["", "Accuracy", "Found", "Chosen on the next", "Found", "The paper's features", "Found"],
    ...rows,
  ]);
}

function timeCommands(folder: string): void {
  const path = join(folder, "116.graphml");
  const toTable = ["--out", join(folder, "table.csv")];
  const commands = [
    ["summary"],
    ["members", ...toTable],
    ["bills", ...toTable],
    ["compare"],
    ["export", "--out", path],
  ];
  for (let round = 0; round < 3; round++) {
    for (const [command, ...flags] of commands) {
      note(`network ${command}, 116th, s`, hopper("network", command, congressFolder(116), ...flags).seconds);
    }
  }
  if (!process.env.PEER_PYTHON) return;
  const { seconds, gaps } = JSON.parse(run([process.env.PEER_PYTHON, "-c", NETWORKX, path]).stdout);
  note("NetworkX, the measures alone, s", seconds);
  show(
    "Largest difference from NetworkX, 116th",
    Object.entries<number>(gaps).map(([name, gap]) => [name, gap.toExponential(1)]),
  );
}

await printFeatureTables();
for (const era of ERAS) await printClassifierTable(era);
const folder = scratchFolder();
timeCommands(folder);
printFigures();
