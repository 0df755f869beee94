const dotSize = 18;
const asleep = 1;
const dead = 2;
const fighting = 4;
const kindPlayer = 0;
const kindNPC = 1;
const kindDrop = 4;

/** How entities are drawn, from the bottom up. */
export const looks = [
  { label: "asleep", colour: "#93a1bb", size: 0.7 },
  { label: "dead", colour: "#10131a", size: 0.9 },
  { label: "NPC", colour: "#ffb454", size: 1 },
  { label: "fighting", colour: "#ff5d55", size: 1.1 },
  { label: "drop", colour: "#7ee0a3", size: 0.7 },
  { label: "spell", colour: "#d9a6ff", size: 0.7 },
  { label: "player", colour: "#4cc9ff", size: 1.15 },
];

/** A zone's entities, read in place from the server's answer. */
export class Dots {
  readonly length: number;
  private readonly view: DataView;

  constructor(buffer: ArrayBuffer = new ArrayBuffer(0)) {
    this.view = new DataView(buffer);
    this.length = buffer.byteLength / dotSize;
  }

  id(i: number): number {
    return this.view.getUint32(i * dotSize, true) + this.view.getUint32(i * dotSize + 4, true) * 2 ** 32;
  }

  x(i: number): number {
    return this.view.getInt32(i * dotSize + 8, true) / 1000;
  }

  z(i: number): number {
    return this.view.getInt32(i * dotSize + 12, true) / 1000;
  }

  isPlayer(i: number): boolean {
    return this.view.getUint8(i * dotSize + 16) === kindPlayer;
  }

  isAwake(i: number): boolean {
    return (this.view.getUint8(i * dotSize + 17) & asleep) === 0;
  }

  /** An index into looks. */
  look(i: number): number {
    const kind = this.view.getUint8(i * dotSize + 16);
    const flags = this.view.getUint8(i * dotSize + 17);
    if (flags & dead) return 1;
    if (kind === kindPlayer) return 6;
    if (kind !== kindNPC) return kind === kindDrop ? 4 : 5;
    if (flags & asleep) return 0;
    return flags & fighting ? 3 : 2;
  }

  /** The index of the entity with that id, or -1. */
  find(id: number): number {
    for (let i = 0; i < this.length; i++) if (this.id(i) === id) return i;
    return -1;
  }

  /** The id of the entity nearest a point, or 0 if none is within reach. */
  nearest(x: number, z: number, reach: number): number {
    let best = { id: 0, distance: reach };
    for (let i = 0; i < this.length; i++) {
      const distance = Math.hypot(this.x(i) - x, this.z(i) - z);
      if (distance < best.distance) best = { id: this.id(i), distance };
    }
    return best.id;
  }
}
