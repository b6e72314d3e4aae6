import { execFileSync } from "node:child_process";
import { congresses, sharedPath, topicFile } from "./data.ts";

interface Peer {
  titles_per_second: number;
  train_seconds: number;
  coverage_at_90: number;
}

export interface Peers {
  scikit_learn: Peer & { vote: Record<number, { accuracy: number }> };
  fasttext: Peer & { accuracy: number };
}

/** Runs scikit-learn and fastText on the 109th, if PEER_PYTHON names a Python that has them. */
export function runPeers(): Peers | null {
  const python = process.env.PEER_PYTHON;
  if (!python) return null;
  const files = [109, ...congresses(103, 108)].map(topicFile);
  return JSON.parse(
    execFileSync(python, [sharedPath("peers/topics.py"), ...files], { encoding: "utf8", stdio: "pipe" }),
  );
}
