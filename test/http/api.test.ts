import { readFileSync } from "node:fs";
import request from "supertest";
import { expect, test } from "vitest";
import { createApi } from "../../src/http/api.ts";
import { classifyRoute } from "../../src/http/routes/classify.ts";
import { projectPath } from "../support/hopper.ts";
import { inventedBills, trained, withCommittees } from "../support/invented-bills.ts";

const { model } = await trained(withCommittees(inventedBills(400)));
const api = request(createApi({ model, token: "open-sesame" }));
const post = () => api.post("/v1/classify").auth("open-sesame", { type: "bearer" });
const titles = inventedBills(20, { seed: 2 }).map(({ title }) => title);

function expectProblem(response, status, detail) {
  expect(response.type).toBe("application/problem+json");
  expect(response.status).toBe(status);
  expect(response.body).toMatchObject({ type: "about:blank", status, detail: expect.stringMatching(detail) });
}

test("classifies as the library does, in the shape that the schema gives", async () => {
  const bills = [...titles, "", { title: titles[0], committees: "HSED|HSIF" }];
  const sent = [...titles, "", { title: titles[0], committees: ["HSED", "HSIF"] }];
  const { body } = await post().send({ titles: sent, explain: true, accept_when_agree: 4 }).expect(200);
  expect(body.results).toEqual(model.classify(bills, { explain: true, acceptWhenAgree: 4 }));
  expect(classifyRoute.reply.safeParse(body).error).toBeUndefined();
  expect((await post().send({ titles })).body).toEqual({ results: model.classify(titles) });
});

test.each(["/healthz", "/readyz"])("%s is open", async (path) => {
  await api.get(path).expect(200, { status: "ok" });
});

test("serves the committed openapi.yaml, which `npm run openapi` rewrites", async () => {
  const { text } = await api.get("/openapi.yaml").buffer(true).expect(200);
  expect(text).toBe(readFileSync(projectPath("openapi.yaml"), "utf8"));
});

test.each(["/v1/classify", "/V1/classify/", "/v1/unknown", "/metrics", "/admin/queues"])(
  "%s wants the token",
  async (path) => {
    expectProblem(await api.post(path).send({ titles }), 401, /Authorization/);
    expectProblem(await api.post(path).auth("open-sesam", { type: "bearer" }).send({ titles }), 401, /not valid/);
  },
);

test.each([
  [{}, /^titles:/],
  [{ titles: "To fund it" }, /^titles:/],
  [{ titles: ["To fund it", 7] }, /^titles\[1\]:/],
  [{ titles: [{ title: null }] }, /^titles\[0\]\.title:/],
  [{ titles: ["x".repeat(20_001)] }, /^titles\[0\]:.*20000/],
  [{ titles: Array(50_001).fill("") }, /^titles:.*50000/],
  [{ titles, target_accuracy: 90 }, /^target_accuracy:/],
  [{ titles, target_acuracy: 0.95 }, /target_acuracy/],
  [{ titles, target_accuracy: 0.9, accept_when_agree: 3 }, /one rule or the other/],
])("bad body %# is a 400 that names the field", async (body, detail) => {
  expectProblem(await post().send(body), 400, detail);
});

test("other faults are problem documents too", async () => {
  expectProblem(await post().type("json").send("{"), 400, /could not be read/);
  expectProblem(await post().type("form").send("titles=a"), 415, /Content-Type/);
  expectProblem(await post().type("json").send(" ".repeat(32_000_001)), 413, /32000000/);
  expectProblem(await api.get("/v1/classify").auth("open-sesame", { type: "bearer" }), 405, /POST/);
  expectProblem(await api.get("/nowhere"), 404, /no such route/);
});
