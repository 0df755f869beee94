// These tests play the server's rules on a simulated clock, so that they can be exact on any machine.
// live.test.ts and `npm run bench` walk on the real server.
import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import { distance, type Vec } from "../src/index.js";
import { Simulation } from "./simulation.js";

const POOR = { roundTripMs: 150, jitterMs: 30 };

async function start(t: TestContext, simulationVersion?: number) {
  const simulation = new Simulation(t, POOR, simulationVersion);
  const corrections: number[] = [];
  simulation.client.on("correction", (millimetres) => corrections.push(millimetres));
  await simulation.join();
  simulation.run(2000);
  return { simulation, corrections, client: simulation.client, self: simulation.self };
}

test("one's own walk answers on the next frame, and is never corrected", async (t) => {
  const { simulation, corrections, client, self } = await start(t);
  for (let leg = 0; leg < 60; leg++) {
    const before = { ...self.drawn };
    client.walk(leg * 9001);
    simulation.run(16);
    assert.ok(
      distance(before, self.drawn) > 40,
      `leg ${leg} moved ${distance(before, self.drawn)} mm in its first frame`,
    );
    if (leg % 3 === 0) client.jump();
    for (let frame = 0; frame < 20; frame++) {
      client.walk(leg * 9001 + frame * 300);
      simulation.run(16);
    }
    client.stop();
    simulation.run(900 + leg);
  }
  assert.deepEqual(corrections, []);
  assert.ok(distance(self.drawn, simulation.state.position) < 1);
});

test("others move without jumps", async (t) => {
  const { simulation } = await start(t);
  const { drawn } = simulation.other;
  for (let frame = 0, before: Vec = { ...drawn }; frame < 2000; frame++, before = { ...drawn }) {
    simulation.run(16);
    const stride = distance(before, drawn);
    assert.ok(stride > 20 && stride < 80 * 1.5, `${stride} mm in frame ${frame}, where 80 is the walking pace`);
  }
});

for (const frameMs of [4, 16, 100, 500]) {
  test(`speed is 5 m/s with frames of ${frameMs} ms`, async (t) => {
    const { simulation, corrections, client, self } = await start(t);
    const before = { ...self.drawn };
    client.walk(5000);
    simulation.run(10_000, frameMs);
    assert.ok(Math.abs(distance(before, self.drawn) - 50_000) < 400, `${distance(before, self.drawn)} mm in 10 s`);
    assert.deepEqual(corrections, []);
  });
}

test("a push by the server is eased in", async (t) => {
  const { simulation, corrections, self } = await start(t);
  simulation.push(2000);
  for (let frame = 0, before: Vec = { ...self.drawn }; frame < 100; frame++, before = { ...self.drawn }) {
    simulation.run(16);
    assert.ok(distance(before, self.drawn) < 400);
  }
  assert.deepEqual(corrections, [2000]);
  assert.ok(distance(self.drawn, simulation.state.position) < 1);
});

test("under other movement rules it waits for the server", async (t) => {
  const { simulation, client, self } = await start(t, 99);
  const before = { ...self.drawn };
  client.walk(0);
  simulation.run(100);
  assert.equal(distance(before, self.drawn), 0);
  simulation.run(1000);
  assert.ok(distance(before, self.drawn) > 2000);
});
