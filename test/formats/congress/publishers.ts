import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";
import { congressOn, isoDateOf, termOf, today } from "../../../src/network/days.ts";
import { billStatus, person, zipOf } from "./public-records.ts";

export const SITTING = congressOn(today());
export const SEATS = "/rosters/committee-membership-current.json";
export const zipPath = (congress, type = "hr") =>
  `/bulkdata/BILLSTATUS/${congress}/${type}/BILLSTATUS-${congress}-${type}.zip`;
export const seatsOf = (bioguide) => JSON.stringify({ HSPW: [{ bioguide, party: "majority", rank: 1 }] });

/** Both publishers, on this machine. `mishaps` holds the answers that a path gives before its file. */
export async function publishers(congress = 116) {
  const term = ["rep", ...Object.values(termOf(congress)).map(isoDateOf)];
  const files = new Map([
    [
      zipPath(congress),
      zipOf({ "1.xml": billStatus({ congress }), "2.xml": billStatus({ congress, number: 2, title: "" }) }),
    ],
    [zipPath(congress, "s"), zipOf({ "1.xml": billStatus({ congress, type: "S", sponsors: [5] }) })],
    ["/rosters/legislators-current.json", JSON.stringify([person(1, term)])],
    ["/rosters/legislators-historical.json", JSON.stringify([person(2, term)])],
    [SEATS, seatsOf("X000001")],
  ]);
  const [mishaps, requests] = [new Map(), []];
  const server = createServer((request, response) => {
    requests.push(request);
    const [mishap, file] = [mishaps.get(request.url)?.shift(), files.get(request.url)];
    if (mishap) return mishap(response);
    if (!file) return response.writeHead(404).end();
    const etag = `"${createHash("sha1").update(file).digest("hex")}"`;
    if (request.headers["if-none-match"] === etag) return response.writeHead(304).end();
    response.writeHead(200, { etag, "last-modified": "Tue, 01 Dec 2020 00:00:00 GMT" }).end(file);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}`;
  return { files, mishaps, requests, url };
}
