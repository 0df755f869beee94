/** What a floor or obstacle is made of. It serves drawing only. */
export const Surface = {
  Unknown: 0,
  Grass: 1,
  Road: 2,
  Stone: 3,
  Wood: 4,
  Water: 5,
  Tree: 6,
  Sand: 7,
  Mud: 8,
  Roof: 9,
} as const;

/** The headroom of a floor with nothing above it, and the height of an obstacle whose top is unknown. */
export const SKY = 2 ** 20 - 1;

/** The floors, or the obstacles, of every column: spans `first(column)` up to `first(column + 1)`, lowest first. */
export class Layer {
  constructor(
    private readonly starts: Uint32Array,
    /** Each span's floor height, or an obstacle's base. */
    readonly y: Int32Array,
    private readonly styles: Uint32Array,
  ) {}

  first(column: number): number {
    return this.y.length === 0 ? 0 : this.starts[column];
  }

  /** A floor's headroom, or an obstacle's height. */
  height(span: number): number {
    return this.styles[span] >>> 12;
  }

  surface(span: number): number {
    return (this.styles[span] >>> 8) & 15;
  }

  /** A floor's area; for an obstacle, 1 if it blocks sight. */
  area(span: number): number {
    return this.styles[span] & 255;
  }

  /** The span of a column that is closest to a height, the lower of two equals; −1 if there is none. */
  nearest(column: number, y: number): number {
    let span = this.first(column);
    const end = this.first(column + 1);
    if (span === end) return -1;
    while (span + 1 < end && this.y[span + 1] - y < y - this.y[span]) span++;
    return span;
  }
}
