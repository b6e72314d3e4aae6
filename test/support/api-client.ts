import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import Ajv from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { expect } from "vitest";
import { parse } from "yaml";
import { projectPath } from "./hopper.ts";

export const OPENAPI = parse(readFileSync(projectPath("openapi.yaml"), "utf8"));
const ajv = addFormats(new Ajv({ strict: false })).addSchema(OPENAPI, "api");
const pointer = (...keys) => `api#/${keys.map((key) => encodeURIComponent(key.replaceAll("/", "~1"))).join("/")}`;

/** Fails unless a response is what the committed openapi.yaml says that its route gives. */
function checkAgainstSchema(method, path, { status, type, body }) {
  const matches = (template) => new RegExp(`^${template.replace(/\{\w+\}/g, "[^/]+")}$`).test(path.split("?")[0]);
  const template = Object.keys(OPENAPI.paths).find((each) => OPENAPI.paths[each][method] && matches(each));
  if (!template) return;
  const outcome = status === 200 ? "200" : "default";
  const { content } = OPENAPI.paths[template][method].responses[outcome];
  expect(Object.keys(content), `${method} ${path} gave ${status}`).toContain(type);
  if (content[type].schema.format === "binary") return;
  const validate = ajv.getSchema(pointer("paths", template, method, "responses", outcome, "content", type, "schema"));
  expect(validate(body) ? null : validate.errors, `${method} ${path}`).toBeNull();
}

/** Calls a server. A body that is text or bytes is sent as a file. Every response is held to the schema. */
export function apiClient(url, standing = {}) {
  async function send(method, path, body?, headers = {}) {
    const isFile = typeof body === "string" || body instanceof Uint8Array;
    const response = await fetch(url + path, {
      method: method.toUpperCase(),
      headers: {
        ...(body !== undefined && !isFile && { "content-type": "application/json" }),
        ...standing,
        ...headers,
      },
      body: isFile || body === undefined ? body : JSON.stringify(body),
    });
    const type = response.headers.get("content-type")?.split(";")[0];
    const bytes = Buffer.from(await response.arrayBuffer());
    const parsed = /^application\/(problem\+)?json$/.test(type) ? JSON.parse(bytes.toString()) : bytes.toString();
    const reply = { status: response.status, headers: response.headers, type, bytes, body: parsed };
    checkAgainstSchema(method, path, reply);
    return reply;
  }
  const succeeding = (method) => async (path, body?) => {
    const reply = await send(method, path, body);
    if (reply.status !== 200) throw new Error(`${method} ${path} gave ${reply.status}: ${reply.body.detail}`);
    return reply.body;
  };
  const client = {
    send,
    get: succeeding("get"),
    post: succeeding("post"),
    put: succeeding("put"),
    patch: succeeding("patch"),
    delete: succeeding("delete"),
    /** The status and the detail of a request that must be refused. */
    async refused(method, path, body?, headers = {}) {
      const reply = await send(method, path, body, headers);
      expect(reply.type).toBe("application/problem+json");
      return `${reply.status} ${reply.body.detail}`;
    },
    bill: (id) => client.get(`/v1/bills/${encodeURIComponent(id)}`),
    code: (id, coding) => client.post(`/v1/bills/${encodeURIComponent(id)}/codings`, coding),
    next: (request = {}) => client.post("/v1/review/next", request),
    /** Waits until a job is as wanted, or has ended. */
    async watch(job, isWanted = (_job) => false) {
      for (; ; await setTimeout(20)) {
        const current = await client.get(`/v1/jobs/${job.id ?? job}`);
        if (isWanted(current) || current.finished_at) return current;
      }
    },
    run: async (type, more = {}) => client.watch(await client.post("/v1/jobs", { type, ...more })),
    import: async (file, query = "") => client.watch(await client.post(`/v1/imports?${query}`, file)),
    exported: (query = "format=json") => client.get(`/v1/export?${query}`),
  };
  return client;
}

export const withToken = (url, token) => apiClient(url, { authorization: `Bearer ${token}` });
