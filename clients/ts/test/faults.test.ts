import assert from "node:assert/strict";
import { after, type TestContext, test } from "node:test";
import { WebSocket } from "ws";
import { Api, Client, type ClientOptions, Field } from "../src/index.js";
import { Writer } from "../src/wire/bytes.js";
import { startServer, until } from "./server.js";

const server = await startServer(["--spawn=-12,4,40"]);
after(server.stop);

/** A client, and a way to cut its connection. */
function make(t: TestContext, options: Partial<ClientOptions> = {}) {
  const sockets: WebSocket[] = [];
  class Watched extends WebSocket {
    constructor(url: string) {
      super(url);
      sockets.push(this);
    }
  }
  const client = new Client({ url: server.url, WebSocket: Watched, ...options });
  t.after(() => client.close());
  return { client, sockets };
}

test("a listener's exception is reported, and loses nothing", async (t) => {
  const { client } = make(t);
  const thrown: unknown[] = [];
  const queue = queueMicrotask;
  t.mock.method(globalThis, "queueMicrotask", (task: () => void) =>
    queue(() => {
      try {
        task();
      } catch (error) {
        thrown.push(error);
      }
    }),
  );
  let entered = 0;
  for (const name of ["enter", "download", "catalog"] as const) {
    client.on(name, () => {
      throw name;
    });
  }
  client.on("enter", () => entered++);
  await client.connect();
  assert.deepEqual(new Set(thrown), new Set(["enter", "download", "catalog"]));
  assert.ok(entered > 1 && entered >= client.entities.size);
});

test("no event follows closed, and a closed client stays closed", async (t) => {
  const [{ client }, early] = [make(t), make(t)];
  const events: string[] = [];
  client.on("enter", () => {
    events.push("enter");
    client.close();
  });
  client.on("closed", () => events.push("closed"));
  await assert.rejects(client.connect(), { reason: "left" });
  assert.deepEqual(events, ["enter", "closed"]);
  early.client.close();
  await assert.rejects(early.client.connect(), { reason: "left" });
  assert.equal(early.sockets.length, 0);
});

test("a failed download ends a first join, but later is tried again for as long as a lost connection", async (t) => {
  const down = () => Promise.reject(new Error("the network is down"));
  const first = make(t).client;
  first.api.map = down;
  await assert.rejects(first.connect(), { reason: "download", message: "downloading the map: the network is down" });

  for (const lasting of [false, true]) {
    const { client, sockets } = make(t, lasting ? { reconnectForMs: 500 } : {});
    await client.connect();
    const map = client.map;
    let tries = 0;
    client.api.map = async () => (++tries > 1 && !lasting && map ? map : down());
    const closed = new Promise((resolve) => client.on("closed", ({ reason }) => resolve(reason)));
    // A Resync into a zone whose map is "x", after which no other message comes.
    sockets[0].emit("message", Uint8Array.of(4, 6, 1, 1, 1, 122, 1, 120).buffer, true);
    sockets[0].removeAllListeners("message");
    if (lasting) assert.equal(await closed, "download");
    else await until("it plays again", () => client.status === "ready" && sockets.length === 2);
  }
});

test("a command that the server would hang up on throws, and changes nothing", async (t) => {
  const { client, sockets } = make(t);
  await client.connect();
  const far = { x: 0, y: 0, z: -(2 ** 29) };
  assert.throws(() => client.moveTo(far), RangeError);
  assert.throws(() => client.cast(2 ** 31), RangeError);
  assert.throws(() => client.useItem(2 ** 31), RangeError);
  assert.throws(() => client.discard(2 ** 31), RangeError);
  assert.throws(() => client.custom(2 ** 31, new Uint8Array()), RangeError);
  let heard = false;
  client.on("chat", () => (heard = true));
  client.moveTo({ ...far, z: far.z + 1 });
  client.custom(2 ** 31 - 1, new Uint8Array());
  client.chat("still here");
  await until("the largest values have passed", () => heard);
  assert.equal(sockets.length, 1);
});

test("addresses, and servers that don't answer as they should", async (t) => {
  for (const url of ["https://host:1/game", "wss://host:1/game/ws", "wss://host:1/game/ws/", " HTTPS://host:1/game/ "])
    assert.equal(new Api(url).socketUrl, "wss://host:1/game/ws");
  assert.throws(() => new Api("localhost:7350"), /such as http:/);
  const answers = [() => Promise.reject(new TypeError("fetch failed")), async () => new Response("<html>")];
  t.mock.method(globalThis, "fetch", () => answers.shift()?.());
  await assert.rejects(new Api(server.url).info(), { name: "ApiError", status: 0 });
  await assert.rejects(new Api(server.url).info(), { name: "ApiError", message: /not answer in JSON/ });
  const forbidden = class {
    constructor() {
      throw new Error("insecure");
    }
  } as unknown as typeof WebSocket;
  await assert.rejects(make(t, { WebSocket: forbidden }).client.connect(), { reason: "unreachable" });
});

test("a character stands on the floor, unless it is crossing a link", async (t) => {
  const { client, sockets } = make(t);
  await client.connect();
  assert.ok(client.self);
  const { position, tick } = client.self.motion;
  for (const [pose, height] of [
    [0, 0],
    [128, 700],
  ]) {
    const record = new Writer()
      .uvar(tick)
      .uvar(9999)
      .uvar(Field.Motion + Field.Pose + Field.Identity);
    record
      .u8(tick)
      .u8(0)
      .vec({ ...position, y: position.y + 700 })
      .u8(pose)
      .uvar(2 ** 40);
    for (let field = 0; field < 9; field++) record.u8(0);
    sockets[0].emit("message", record.message(5).buffer, true);
    client.update();
    assert.equal(client.entities.get(2 ** 40)?.drawn.y, position.y + height);
  }
});
