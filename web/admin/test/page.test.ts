import assert from "node:assert/strict";
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { launch, openPage } from "../../test/browser.js";

/** Waits for the two addresses that serve prints. */
async function addresses(server: ChildProcess): Promise<[game: string, admin: string]> {
  const found: string[] = [];
  assert(server.stdout);
  for await (const line of createInterface(server.stdout)) {
    found.push(...(line.match(/http:\S+/) ?? []));
    if (found.length === 2) return [found[0], found[1]];
  }
  throw new Error("the server did not start");
}

test("an operator finds, inspects, moves and bans a player", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "ninegrid-admin-"));
  const binary = join(folder, "ninegrid");
  execFileSync("go", ["build", "-o", binary, "../../../cmd/ninegrid"], { cwd: import.meta.dirname });
  const flags = ["--listen=127.0.0.1:0", "--admin-listen=127.0.0.1:0", `--data=${join(folder, "data")}`];
  const children = [spawn(binary, ["serve", ...flags], { stdio: ["ignore", "pipe", "ignore"] })];
  const browser = await launch();
  t.after(async () => {
    await browser.close();
    for (const child of children) child.kill("SIGKILL");
    rmSync(folder, { recursive: true, force: true });
  });
  const [game, admin] = await addresses(children[0]);
  const bots = ["bots", `--url=${game}`, "--count=2", "--duration=10m", "--scenario=crowd"];
  children.push(spawn(binary, bots, { stdio: ["ignore", "pipe", "ignore"] }));

  const { page, problems } = await openPage(browser, { viewport: { width: 1280, height: 800 } });
  const { origin } = new URL(admin);
  page.on("request", (request) => request.url().startsWith(origin) || problems.push(`it fetched ${request.url()}`));
  await page.goto(origin);
  await page.getByLabel("Admin token").waitFor();
  await page.goto(admin);
  const map = page.getByRole("img", { name: /The map of vale, with [1-9]/ });
  await map.waitFor();
  assert.equal(page.url(), `${origin}/`, "the token stays in the address bar");
  await page.getByText(/p99 \d/).waitFor();

  // A training dummy stands at 24,-26 of a map that is 320 m square.
  const box = await map.boundingBox();
  assert(box);
  const scale = (0.96 * Math.min(box.width, box.height)) / 320;
  const at = (x: number, z: number) => ({ position: { x: box.width / 2 + x * scale, y: box.height / 2 - z * scale } });
  const inspector = page.locator(".inspector");
  await map.click(at(24, -26));
  await inspector.getByText(/guarding/).waitFor();

  const bot = page.locator(".players .line", { hasText: "bot1#" });
  await bot.getByRole("button", { name: "Teleport" }).click();
  await map.click(at(-20, -10));
  await page.getByText(/Teleported bot1/).waitFor();
  await bot.locator(".who").click();
  await inspector.getByText(/player · .* level 1/).waitFor();

  await page.getByRole("button", { name: "west_gate: open" }).click();
  await page.getByRole("button", { name: "west_gate: shut" }).waitFor();

  const markup = "<img src=x onerror=alert(1)>";
  await bot.getByRole("button", { name: "Ban" }).click();
  await page.getByLabel("Reason").fill(markup);
  await page.keyboard.press("Enter");
  await bot.waitFor({ state: "detached" });
  await page.getByText("Bans", { exact: true }).click();
  await page.getByText(markup).waitFor();
  await page.getByRole("button", { name: "Unban" }).click();
  await page.getByText("None.").waitFor();

  await page.reload();
  await map.waitFor();
  // The banned player was being inspected, so its entity is not found.
  assert.deepEqual(
    problems.filter((problem) => !problem.includes("404")),
    [],
  );
});
