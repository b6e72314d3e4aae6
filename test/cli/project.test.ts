import { execFile } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { scratchFile, scratchFolder } from "../formats/files/scratch.ts";
import { withToken } from "../support/api-client.ts";
import { hopper, MAIN, parseCsv } from "../support/hopper.ts";
import { environmentFor } from "../support/server-process.ts";
import { easyBills, hardBills, startService } from "../support/service.ts";

const TABLE = "bill_id,title,major\n119-HR-1,To fund rural highways.,10\n119-HR-2,,3\n119-HR-3,To fund vaccines.,\n";
const on =
  (folder) =>
  (parameters, options = {}) =>
    hopper(parameters, { env: environmentFor(folder), ...options });

test("import reports bad rows by line and exits with 2, and a dry run leaves not even a folder", () => {
  const folder = join(scratchFolder(), "data");
  const run = on(folder);
  const dry = run(["import", scratchFile("bills.csv", TABLE), "--dry-run"]);
  expect(dry).toMatchObject({ status: 2, stderr: expect.stringMatching(/bills\.csv, line 3: the title is empty/) });
  expect(dry.stdout).toMatch(/Read 3 rows: 2 new, 1 bad\. This was a dry run/);
  expect(run(["export"])).toMatchObject({ status: 0, stderr: expect.stringContaining("no project") });
  expect(run(["backup", "--out", join(scratchFolder(), "b")]).status).toBe(2);
  expect(existsSync(folder)).toBe(false);

  const piped = run(["import", "-", "--json"], { input: TABLE.replace(",,3", ",To fund clinics.,3") });
  expect([piped.status, JSON.parse(piped.stdout)]).toMatchObject([0, [{ file: "standard input", added: 3 }]]);
  expect(parseCsv(run(["export", "--source", "imported"]).stdout).map(({ major }) => major)).toEqual(["10", "3"]);
  expect(JSON.parse(run(["export", "--json", "--congress", "119th"]).stdout)).toHaveLength(3);
  const workbook = join(scratchFolder(), "all.xlsx");
  run(["export", "--out", workbook]);
  expect(run(["import", workbook]).stdout).toContain("3 unchanged");
  expect(run(["export", "--out", join(folder, "hopper.db")]).stderr).toMatch(/would destroy it/);
});

test("hopper user lets a locked-out admin back in while the server runs", async () => {
  const { url, admin, stranger, folder } = await startService();
  const run = on(folder);
  await admin.post("/v1/users", { name: "Ann", role: "coder" });
  for (let guess = 0; guess < 10; guess++) await stranger.send("post", "/auth/sign-in", { name: "Ann", password: "x" });
  expect(run(["user", "deactivate", "ann"]).stdout).toMatch(/Ann +coder +deactivated/);
  expect(run(["user", "link", "ann"])).toMatchObject({ status: 2, stderr: expect.stringContaining("deactivated") });

  const [, secret] = run(["user", "recover", "ann"]).stdout.trim().split("#");
  const password = "a new long password";
  await stranger.post("/auth/use-link", { secret, password });
  expect(await stranger.post("/auth/sign-in", { name: "Ann", password })).toMatchObject({
    role: "admin",
    active: true,
  });
  const token = run(["user", "add", "script", "--role", "client"]).stdout.trim();
  expect(await withToken(url, token).get("/v1/me")).toEqual({ name: "script", role: "client" });
});

test("hopper codebook sets the codebook that imports are read in", () => {
  const run = on(scratchFolder());
  const set = run(["codebook", scratchFile("ours.csv", "code,name\nA,Roads\nB,Care\n")]);
  expect(set).toMatchObject({
    stdout: expect.stringContaining("B  Care"),
    stderr: expect.stringContaining("No model"),
  });
  run(["import", "-"], { input: "title,topic\nTo fund rural highways.,roads\n" });
  expect(parseCsv(run(["export"]).stdout)).toMatchObject([{ major: "A", codebook: "ours.csv", reason: "no_model" }]);
});

test("a backup that is taken during writes restores a whole project", async () => {
  const { admin, folder, environment } = await startService();
  const { token } = await admin.post("/v1/users", { name: "Ann", role: "coder" });
  const hard = hardBills(300);
  await admin.post("/v1/bills", { bills: [...hard, ...easyBills(500)] });
  await admin.code(hard.pop().bill_id, { major: "3" });
  const before = await admin.exported();
  const path = scratchFile("backup.gz", "an older one");
  let isDone = false;
  const backingUp = promisify(execFile)(process.execPath, [MAIN, "backup", "--out", path], {
    env: environment,
  }).finally(() => {
    isDone = true;
  });
  let late = 0;
  while (!isDone) await admin.post("/v1/bills", { bills: [{ bill_id: `late-${late++}`, title: "To fund vaccines." }] });
  await backingUp;
  expect(statSync(path).mode & 0o777).toBe(0o600);
  expect(on(folder)(["backup", "--out", join(folder, "hopper.db-wal")]).stderr).toMatch(/would destroy it/);
  expect(on(folder)(["restore", path, "--replace"]).stderr).toMatch(/Hopper is running/);

  const elsewhere = scratchFolder();
  expect(on(elsewhere)(["restore", path]).status).toBe(0);
  const restored = await startService({ folder: elsewhere, model: null });
  const rows = await restored.admin.exported();
  expect(rows.length).toBeGreaterThan(before.length);
  expect(rows).toEqual((await admin.exported()).slice(0, rows.length));
  expect(await restored.admin.get("/v1/models")).toEqual(await admin.get("/v1/models"));
  expect((await withToken(restored.url, token).next()).bill.status).toBe("review");
});

test("restoring replaces bills only when told to and from a sound file, and keeps the database that was there", async () => {
  const { admin, folder, close } = await startService();
  const run = on(folder);
  const path = join(scratchFolder(), "backup.gz");
  await admin.post("/v1/bills", { bills: easyBills(3) });
  run(["backup", "--out", path]);
  await admin.post("/v1/bills", { bills: hardBills(2) });
  await close();
  const count = () => parseCsv(run(["export"]).stdout).length;
  expect(run(["restore", path]).stderr).toMatch(/has bills already/);

  const [whole, text] = [readFileSync(path), gunzipSync(readFileSync(path)).toString()];
  const damaged = [
    whole.subarray(0, -200),
    gzipSync(text.replace("easy-7-1", "easy-7-9")),
    text.slice(0, text.lastIndexOf('{"sha256"')),
    TABLE,
  ];
  for (const content of [...damaged, text.replace('"hopper_backup":1', '"hopper_backup":99')]) {
    expect(run(["restore", scratchFile("bad", content), "--replace"])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^Error: .*(damaged|not a Hopper backup|Upgrade Hopper).*\n$/),
    });
  }
  expect(count()).toBe(5);

  writeFileSync(join(folder, "hopper.db"), "no database at all, but long enough to be taken for the start of one");
  expect(run(["export"]).stderr).toMatch(/this database is damaged/);
  expect(run(["restore", path, "--replace"]).status).toBe(0);
  expect([count(), readdirSync(folder).filter((name) => name.includes("replaced")).length > 0]).toEqual([3, true]);
});

test("several commands can set up one new project at once", async () => {
  const env = environmentFor(join(scratchFolder(), "data"));
  const files = [1, 2, 3].map((id) => scratchFile("bills.csv", `bill_id,title\nb${id},To fund vaccines.\n`));
  await Promise.all(files.map((file) => promisify(execFile)(process.execPath, [MAIN, "import", file], { env })));
  expect(parseCsv(hopper(["export"], { env }).stdout).map((row) => row.predicted_major)).toEqual(["3", "3", "3"]);
});

test("help lists under the project only the commands that work on one", () => {
  const [project, congresses] = hopper(["--help"]).stdout.split("The project (")[1].split("Congresses:");
  const commandsIn = (section) => section.match(/(?<=^ {2})\w+/gm);
  expect(commandsIn(project)).toContain("backup");
  expect(commandsIn(congresses)).toEqual(["convert", "sync", "network", "passage", "links"]);
});
