// Runs the WebGL plug-in against a server, with the few names that Emscripten would give it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { runInNewContext } from "node:vm";

const [file, url] = process.argv.slice(2);
const heap = new Uint8Array(8192);
const plugin = {};
const scope = {
  WebSocket,
  HEAPU8: heap,
  UTF8ToString: (text) => text,
  LibraryManager: { library: plugin },
  mergeInto: Object.assign,
  autoAddDeps: (library, name) => (scope[name.slice(1)] = library[name]),
  console: { error() {} },
};
runInNewContext(readFileSync(file, "utf8"), scope);

async function until(condition) {
  for (const deadline = Date.now() + 40_000; !condition(); await sleep(5)) assert(Date.now() < deadline, `${condition}`);
}

assert.equal(plugin.NinegridState(plugin.NinegridOpen("not an address")), 3);
const id = plugin.NinegridOpen(url);
await until(() => plugin.NinegridState(id) === 1);
const hello = [1, 7, 1, 1, 0, 3, ...Buffer.from("Ann")];
heap.set(hello, 100);
plugin.NinegridSend(id, 100, hello.length);

await until(() => plugin.NinegridReceive(id, 200, 1) > 1);
assert.equal(heap[200], 0, "a packet that doesn't fit is left");
const length = plugin.NinegridReceive(id, 200, 4096);
assert.equal(heap[200], 1, "the first message is a Welcome");
assert(Buffer.from(heap.subarray(200, 200 + length)).includes("Ann#"));

plugin.NinegridClose(id);
assert.deepEqual([plugin.NinegridState(id), plugin.NinegridReceive(id, 200, 4096)], [3, -1]);
console.log("ok");
process.exit();
