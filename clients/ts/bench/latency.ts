// Measures how walking feels at a 150 ms round trip with 30 ms of jitter, against the real server.
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { Client, distance, type Entity } from "../src/index.js";
import { startServer, until } from "../test/server.js";

const LEGS = 16;
const FRAME_MS = 16;
const server = await startServer(["--spawn=0,4,10"]);
const join = async (): Promise<Client> => {
  const client = new Client({ url: server.url, WebSocket, latency: { roundTripMs: 150, jitterMs: 30 } });
  await client.connect();
  return client;
};
const [walker, watcher] = [await join(), await join()];
const self = walker.self as Entity;
const seen = await until("the watcher sees the walker", () => watcher.entities.get(self.id));
const corrections: number[] = [];
const excesses: number[] = [];
const answers: number[] = [];
walker.on("correction", (millimetres) => corrections.push(millimetres));

let lastMs = performance.now();
async function frame(): Promise<void> {
  const before = { ...seen.drawn };
  await sleep(FRAME_MS);
  walker.update();
  watcher.update();
  excesses.push(distance(before, seen.drawn) - ((performance.now() - lastMs) * self.speed) / 1000);
  lastMs = performance.now();
}

for (let i = 0; i < 60; i++) await frame();
for (let leg = 0; leg < LEGS; leg++) {
  const before = { ...self.drawn };
  for (let i = 0; i < 50; i++) {
    walker.walk(leg * 32768 + i * 200);
    await frame();
    if (i === 0) answers.push(distance(before, self.drawn));
  }
  walker.stop();
  for (let i = 0; i < 40; i++) await frame();
}

const centimetres = (millimetres: number): string => `${(millimetres / 10).toFixed(1)} cm`;
console.log(`round trip                          ${walker.clock.roundTripMs.toFixed(0)} ms`);
console.log(`least own movement in a first frame ${centimetres(Math.min(...answers))}`);
console.log(
  `corrections                         ${corrections.length}, the largest ${centimetres(Math.max(0, ...corrections))}`,
);
console.log(`others' largest step beyond pace    ${centimetres(Math.max(...excesses))} in ${excesses.length} frames`);
process.exitCode = Math.min(...answers) > 0 && Math.max(0, ...corrections) <= 10 && Math.max(...excesses) < 100 ? 0 : 1;
walker.close();
watcher.close();
await server.stop();
