// Runs the real server for tests, on a free port and with a data folder of its own.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const repository = fileURLToPath(new URL("../../..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "ninegrid-test-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
let built = process.env.NINEGRID_TEST_BINARY;

/** The server's program: NINEGRID_TEST_BINARY, or else built from this checkout. */
export function binary(): string {
  if (!built) {
    built = join(scratch, "ninegrid.exe");
    execFileSync("go", ["build", "-o", built, "./cmd/ninegrid"], { cwd: repository, stdio: "inherit" });
  }
  return built;
}

export const newFolder = (): string => mkdtempSync(join(scratch, "folder-"));

export async function startServer(args: string[] = [], { listen = "127.0.0.1:0", data = newFolder() } = {}) {
  const flags = ["serve", "--listen", listen, "--data", data, "--log-level", "warn", ...args];
  const child = spawn(binary(), flags, { stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(child, "exit");
  process.on("exit", () => child.kill());
  const stop = async () => {
    child.kill("SIGINT");
    await exited;
  };
  for await (const line of createInterface(child.stdout)) {
    const url = /http:\/\/[\d.:]+/.exec(line)?.[0];
    if (url) return { url, stop, place: { listen: new URL(url).host, data } };
  }
  throw new Error("the server stopped before it printed its address");
}

/** Waits for a condition, generously, and returns its value. */
export async function until<Value>(what: string, check: () => Value | Promise<Value>): Promise<NonNullable<Value>> {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(10)) {
    const value = await check();
    if (value) return value;
  }
  throw new Error(`timed out waiting until ${what}`);
}
