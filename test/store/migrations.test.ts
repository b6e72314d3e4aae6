import { join } from "node:path";
import { expect, test } from "vitest";
import { Connection } from "../../src/store/sqlite/connection.ts";
import { MIGRATIONS, migrate } from "../../src/store/sqlite/migrations.ts";
import { refusal, scratchFolder } from "../formats/files/scratch.ts";

test("migrations run in order and once, one that fails changes nothing, and a newer database is refused", async () => {
  const connection = new Connection(join(scratchFolder(), "test.db"));
  const second = [...MIGRATIONS, "CREATE TABLE notes (text); INSERT INTO notes VALUES ('once');"];
  for (const migrations of [MIGRATIONS, second, second]) await migrate(connection, "test.db", migrations);
  await expect(migrate(connection, "test.db", [...second, "DELETE FROM notes; NONSENSE;"])).rejects.toThrow();
  expect([connection.rows("SELECT * FROM notes"), connection.row("PRAGMA user_version")]).toEqual([
    [["once"]],
    [second.length],
  ]);
  expect(await refusal(migrate(connection, "test.db"))).toMatch(/newer than .* Upgrade Hopper/);
  connection.close();
});
