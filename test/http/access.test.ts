import { expect, test } from "vitest";
import { apiClient, OPENAPI, withToken } from "../support/api-client.ts";
import { startService } from "../support/service.ts";

/** Written out by hand, so that a route which is added or opened up fails here until someone has thought about it. */
const LET_IN = {
  "stranger trial client coder admin": `
    GET /healthz, GET /readyz, POST /auth/sign-in, POST /auth/sign-out, POST /auth/check-link, POST /auth/use-link`,
  "trial client admin": "POST /v1/classify",
  "client coder admin": `
    GET /v1/bills, GET /v1/bills/{bill_id}, GET /v1/codebook, GET /v1/me, PUT /v1/me/password,
    GET /v1/users/{name}/tokens, DELETE /v1/users/{name}/tokens/{id}`,
  "client admin": `
    POST /v1/bills, GET /v1/summary, GET /v1/topics, GET /v1/export, GET /v1/quality/audit, GET /v1/models,
    GET /v1/models/{version}/file, GET /v1/models/{version}/evaluation, GET /v1/models/{version}/report, GET /metrics,
    GET /v1/shares, GET /v1/shares.csv, GET /v1/releases, GET /v1/releases/{name}, GET /v1/releases/{name}/archive,
    GET /v1/releases/{name}/files/{file}, GET /v1/congresses, GET /v1/congresses/{congress},
    GET /v1/congresses/{congress}/pending, GET /v1/congresses/{congress}/bills/{bill_id}/forecast,
    GET /v1/congresses/{congress}/bills/{bill_id}/signers, POST /v1/congresses/{congress}/draft-signers,
    GET /v1/congresses/{congress}/network, GET /v1/congresses/{congress}/members/{legislator_id},
    GET /v1/congresses/{congress}/members/{legislator_id}/partners`,
  "coder admin": `
    POST /v1/review/next, POST /v1/review/release, GET /v1/review/progress, POST /v1/bills/{bill_id}/skip,
    POST /v1/bills/{bill_id}/codings, POST /v1/bills/{bill_id}/codings/{coding_id}/undo, GET /v1/bills/{bill_id}/aids,
    GET /v1/rulings, POST /v1/practice, GET /v1/practice, GET /v1/practice/{id}, POST /v1/practice/{id}/answers,
    POST /v1/users/{name}/tokens`,
  admin: `
    DELETE /v1/bills/{bill_id}, POST /v1/samples, DELETE /v1/samples, GET /v1/disputes, GET /v1/batches,
    POST /v1/batches, POST /v1/rules/preview, POST /v1/rules, GET /v1/rules, POST /v1/rules/{id}/withdraw,
    GET /v1/quality/thresholds, GET /v1/quality/agreement, GET /v1/quality/miscoded, POST /v1/imports, POST /v1/jobs,
    GET /v1/jobs, GET /v1/jobs/{id}, POST /v1/jobs/{id}/cancel, GET /v1/jobs/{id}/report, POST /v1/models,
    POST /v1/models/rollback, POST /v1/models/{version}/promote, GET /v1/settings, PATCH /v1/settings,
    PUT /v1/codebook, POST /v1/users, GET /v1/users, PATCH /v1/users/{name}, POST /v1/users/{name}/link,
    POST /v1/releases, POST /v1/congresses/sample, DELETE /v1/congresses/{congress}`,
};

const cookieOf = ({ headers }) => ({ cookie: headers.get("set-cookie").split(";")[0] });

async function everyCaller() {
  const { url, trialToken, signInLink, stranger } = await startService({ env: { HOPPER_ADMIN_TOKEN: "" } });
  const signIn = async (link, more = {}) => {
    const chosen = { secret: link.split("#")[1], password: "a long password", ...more };
    return apiClient(url, cookieOf(await stranger.send("post", "/auth/use-link", chosen)));
  };
  const owner = await signIn(signInLink, { name: "owner" });
  const [byToken, byCookie] = [{}, {}];
  for (const role of ["client", "coder", "admin"]) {
    byToken[role] = withToken(url, (await owner.post("/v1/users", { name: role, role })).token);
    byCookie[role] = await signIn((await owner.post(`/v1/users/${role}/link`)).sign_in_link);
  }
  const others = { stranger, trial: withToken(url, trialToken) };
  return { url, byToken: { ...others, ...byToken }, byCookie: { ...others, ...byCookie } };
}

test.each(["byToken", "byCookie"])("every route lets in these roles and no others, %s", async (way) => {
  const callers = (await everyCaller())[way];
  const found = {};
  for (const [template, operations] of Object.entries(OPENAPI.paths)) {
    for (const method of Object.keys(operations)) {
      const admitted = [];
      for (const [role, caller] of Object.entries(callers)) {
        // Signing out would end the cookie that the other routes are tried with.
        const headers = template === "/auth/sign-out" ? { cookie: "" } : {};
        const path = template.replace("{name}", role).replace(/\{\w+\}/g, "none");
        const { status } = await caller.send(method, path, undefined, headers);
        expect(status, `${method} ${path} as ${role}`).toBeLessThan(500);
        if (status === 401 || status === 403) expect(status).toBe(role === "stranger" ? 401 : 403);
        else admitted.push(role);
      }
      found[`${method.toUpperCase()} ${template}`] = admitted.join(" ");
    }
  }
  const expected = Object.entries(LET_IN).flatMap(([roles, routes]) =>
    routes.split(",").map((route) => [route.trim(), roles]),
  );
  expect(found).toEqual(Object.fromEntries(expected));
});

test("only an admin may see to another user's tokens", async () => {
  const { coder, client } = (await everyCaller()).byToken;
  expect(await coder.refused("post", "/v1/users/admin/tokens")).toMatch(/^403 /);
  expect(await client.refused("get", "/v1/users/admin/tokens")).toMatch(/^403 /);
  expect(await client.refused("delete", "/v1/users/coder/tokens/any")).toMatch(/^403 /);
});

test.each(["/v1/classify", "/V1/classify/", "/v1/unknown", "/metrics", "/admin/queues"])(
  "%s wants a token",
  async (path) => {
    const { url, stranger } = await startService();
    expect(await stranger.refused("post", path, {})).toMatch(/^401 .*Authorization/);
    expect(await withToken(url, "the-admin-toke").refused("post", path, {})).toMatch(/^401 .*not valid/);
  },
);

test("a cookie is no use to another site's page", async () => {
  const { url, byCookie, byToken } = await everyCaller();
  const change = (caller, headers) => caller.send("patch", "/v1/settings", { audit_share: 0.5 }, headers);
  for (const headers of [
    { "sec-fetch-site": "cross-site" },
    { "sec-fetch-site": "same-site", origin: "http://127.0.0.1:1" },
    { origin: "http://127.0.0.1:1" },
    { origin: "null" },
  ]) {
    expect((await change(byCookie.admin, headers)).status).toBe(403);
    const signIn = { name: "admin", password: "a long password" };
    expect(await byCookie.stranger.refused("post", "/auth/sign-in", signIn, headers)).toMatch(/^403 .*another site/);
  }
  expect((await byCookie.admin.get("/v1/settings")).audit_share).toBe(0.05);
  expect((await change(byCookie.admin, { origin: url, "sec-fetch-site": "same-origin" })).status).toBe(200);
  expect((await change(byToken.admin, { origin: "http://127.0.0.1:1" })).status).toBe(200);
});
