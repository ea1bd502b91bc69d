// Run as a child process: opens the folder it is given, then prints the id of each row once it is committed.
import { openDatabase } from "../index";

const { client } = await openDatabase({ dataDir: process.argv[2] ?? "" });
await client.$executeRaw`CREATE TABLE IF NOT EXISTS probe (id serial PRIMARY KEY)`;
for (;;) {
  const [row] = await client.$transaction(
    (db) => db.$queryRaw<{ id: number }[]>`INSERT INTO probe DEFAULT VALUES RETURNING id`,
  );
  process.stdout.write(`${row?.id}\n`);
}
