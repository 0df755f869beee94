import { decodeText, FormatError, Reader } from "../wire/bytes.js";
import { Layer } from "./layer.js";
import { type MapLink, WorldMap } from "./map.js";

const MAGIC = "NGMAP";
const VERSION = 1;
const MAX_COLUMNS = 36_000_000;
const LINK_KINDS = ["walk", "jump", "ladder", "drop"] as const;

/** Reads a map in the .ngmap format. */
export async function decodeMap(file: Uint8Array): Promise<WorldMap> {
  if (decodeText(file.subarray(0, MAGIC.length)) !== MAGIC) throw new FormatError("not an .ngmap file");
  if (file[MAGIC.length] !== VERSION) {
    throw new FormatError(`the .ngmap is version ${file[MAGIC.length]}, and this SDK reads version ${VERSION}`);
  }
  const r = new Reader(await inflate(file.slice(MAGIC.length + 1)));
  const [origin, step, climb, columnsX, columnsZ] = [r.vec(), r.uvar(), r.uvar(), r.uvar(), r.uvar()];
  const columns = columnsX * columnsZ;
  if (step === 0 || columns > MAX_COLUMNS) throw new FormatError("the .ngmap's size is out of range");
  const areas = [{ name: "", cost: 100 }, ...r.list(() => ({ cost: r.uvar(), name: r.str() }))];
  const links = r.list(
    (): MapLink => ({ from: r.vec(), to: r.vec(), kind: LINK_KINDS[r.uvar()], twoWay: r.uvar() === 2 }),
  );
  const [floors, obstacles] = [readLayer(r, columns), readLayer(r, columns)];
  return new WorldMap(origin, step, climb, columnsX, columnsZ, areas, links, floors, obstacles);
}

async function inflate(zipped: Uint8Array<ArrayBuffer>): Promise<Uint8Array> {
  try {
    const stream = new Blob([zipped]).stream().pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(stream).arrayBuffer());
  } catch (cause) {
    throw new FormatError("the .ngmap is cut off or damaged", { cause });
  }
}

function readLayer(r: Reader, columns: number): Layer {
  const total = r.uvar();
  if (total > 0 && total + columns > r.left) throw new FormatError("the .ngmap is cut off");
  const starts = new Uint32Array(total > 0 ? columns + 1 : 0);
  const heights = new Int32Array(total);
  const styles = new Uint32Array(total);
  let [span, y, style] = [0, 0, 0];
  for (let column = 1; column < starts.length; column++) {
    for (let count = r.uvar(); count > 0; count--, span++) {
      const change = r.svar();
      y += Math.floor(change / 2);
      if (change & 1) style = (r.uvar() << 12) | (r.uvar() << 8) | r.uvar();
      heights[span] = y;
      styles[span] = style;
    }
    starts[column] = span;
  }
  if (span !== total) throw new FormatError(`the .ngmap promises ${total} floors or obstacles and has ${span}`);
  return new Layer(starts, heights, styles);
}
