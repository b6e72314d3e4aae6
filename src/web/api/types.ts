import type { Api } from "../../http/routes/index.ts";

export type RouteName = keyof Api;
export type Reply<Name extends RouteName> = Api[Name]["reply"];
export type Body<Name extends RouteName> = Api[Name]["body"];
export type Query<Name extends RouteName> = Api[Name]["query"];

type Params<Name extends RouteName> = Api[Name]["params"];

/** A route's path parameters and body are required exactly when it has them. */
export type Input<Name extends RouteName> = { query?: Query<Name>; file?: Blob } & (keyof Params<Name> extends never
  ? { params?: never }
  : { params: Params<Name> }) &
  (unknown extends Body<Name> ? { body?: never } : { body: Body<Name> });

export type Arguments<Name extends RouteName, Options> =
  Record<never, never> extends Input<Name> ? [input?: Input<Name> & Options] : [input: Input<Name> & Options];

export type Me = Reply<"GET /v1/me">;
export type Role = Me["role"];
export type User = Reply<"GET /v1/users">["users"][number];
export type Bill = Reply<"GET /v1/bills/{bill_id}">;
export type Coding = Bill["codings"][number];
export type Prediction = NonNullable<Bill["prediction"]>;
export type Aids = Reply<"GET /v1/bills/{bill_id}/aids">;
export type Verdict = Body<"POST /v1/bills/{bill_id}/codings">;
export type Codebook = Reply<"GET /v1/codebook">;
export type Job = Reply<"GET /v1/jobs/{id}">;
export type Model = Reply<"GET /v1/models">["models"][number];
export type Settings = Reply<"GET /v1/settings">;
export type Audit = Reply<"GET /v1/quality/audit">;
export type Thresholds = Reply<"GET /v1/quality/thresholds">;
export type PracticeSet = Reply<"GET /v1/practice/{id}">;
export type Pattern = Body<"POST /v1/rules/preview">["pattern"];
export type Codes = Pick<Bill, "major" | "minor">;
