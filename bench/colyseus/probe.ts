// Usage: node probe.js URL COUNT
// The load generator doesn't decode patches, so a few real clients watch what the room does.
// Each line printed is an input's milliseconds to take effect, and how many others were then in view.
import { Client } from "@colyseus/sdk";
import { INPUT, type SharedState } from "./state.js";

async function probe(url: string): Promise<void> {
  const room = await new Client(url).joinOrCreate<SharedState>("field");
  const pending: { facing: number; sent: number }[] = [];
  room.onStateChange((state: SharedState) => {
    const shown = state.players?.get(room.sessionId)?.facing;
    for (const { sent } of pending.splice(0, pending.findIndex(({ facing }) => facing === shown) + 1)) {
      console.log(performance.now() - sent, state.players.size - 1);
    }
  });
  for (;;) {
    const facing = Math.floor(Math.random() * 65536);
    pending.push({ facing, sent: performance.now() });
    room.sendBytes(INPUT, new Uint8Array(Uint16Array.of(facing, facing).buffer));
    await new Promise((resolve) => setTimeout(resolve, 100 + Math.random() * 200));
  }
}

const [url, count] = process.argv.slice(2);
await Promise.all(Array.from({ length: Number(count) }, () => probe(url)));
