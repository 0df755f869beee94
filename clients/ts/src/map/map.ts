import type { Vec } from "../geom.js";
import type { Layer } from "./layer.js";

/** A kind of ground. Any but area 0 can be closed as a door. */
export interface MapArea {
  name: string;
  cost: number;
}

/** A way between floors that don't touch. */
export interface MapLink {
  from: Vec;
  to: Vec;
  kind: "walk" | "jump" | "ladder" | "drop";
  twoWay: boolean;
}

/** The indexes of the closed areas. */
export type Doors = ReadonlySet<number>;

/** One coordinate of a line on its way across the cells. */
interface Axis {
  cell: number;
  sign: number;
  /** Borders still to cross. */
  borders: number;
  length: number;
  /** Twice the distance from the line's start to the next border. */
  next: number;
}

/** A layered grid. Column (x, z) is centred on `origin + (x, z) × step`. */
export class WorldMap {
  constructor(
    readonly origin: Vec,
    readonly step: number,
    /** The greatest rise between neighbouring floors that connect. */
    readonly climb: number,
    readonly columnsX: number,
    readonly columnsZ: number,
    readonly areas: readonly MapArea[],
    readonly links: readonly MapLink[],
    readonly floors: Layer,
    readonly obstacles: Layer,
  ) {}

  /** The index of column (x, z) in the layers; −1 outside the map. */
  column(x: number, z: number): number {
    return x >= 0 && z >= 0 && x < this.columnsX && z < this.columnsZ ? z * this.columnsX + x : -1;
  }

  /** The index of the column that holds a point; −1 outside the map. */
  columnAt(point: Vec): number {
    return this.column(this.cell(point.x - this.origin.x), this.cell(point.z - this.origin.z));
  }

  /** The height of the floor nearest to a point, in its column. */
  floorNear(point: Vec): number | undefined {
    const column = this.columnAt(point);
    const floor = column < 0 ? -1 : this.floors.nearest(column, point.y);
    return floor < 0 ? undefined : this.floors.y[floor];
  }

  /** The floor of a neighbouring column that a floor connects to, or −1. Each must be the other's nearest. */
  partner(floor: number, column: number, neighbour: number): number {
    const { floors } = this;
    const partner = neighbour < 0 ? -1 : floors.nearest(neighbour, floors.y[floor]);
    if (partner < 0 || Math.abs(floors.y[partner] - floors.y[floor]) > this.climb) return -1;
    return floors.nearest(column, floors.y[partner]) === floor ? partner : -1;
  }

  /** @internal Moves across connected floors. Where a wall or closed door stops one axis, the other carries on. */
  slide(from: Vec, dx: number, dz: number, doors: Doors): { end: Vec; headroom: number } {
    const { floors, origin } = this;
    let column = this.columnAt(from);
    let floor = this.floorUnder(column, from.y);
    if (floor < 0) return { end: { ...from }, headroom: 0 };
    const x = this.axis(from.x - origin.x, dx);
    const z = this.axis(from.z - origin.z, dz);
    while (x.borders > 0 || z.borders > 0) {
      const axis = z.borders === 0 || (x.borders > 0 && x.next * z.length <= z.next * x.length) ? x : z;
      const neighbour = axis === x ? this.column(x.cell + x.sign, z.cell) : this.column(x.cell, z.cell + z.sign);
      const partner = this.partner(floor, column, neighbour);
      const area = partner < 0 ? 0 : floors.area(partner);
      if (partner < 0 || (area !== 0 && area !== floors.area(floor) && doors.has(area))) {
        axis.borders = 0;
        continue;
      }
      [floor, column] = [partner, neighbour];
      axis.cell += axis.sign;
      axis.borders--;
      axis.next += 2 * this.step;
    }
    const end = {
      x: this.clamp(from.x + dx, origin.x, x.cell),
      y: floors.y[floor],
      z: this.clamp(from.z + dz, origin.z, z.cell),
    };
    return { end, headroom: floors.height(floor) };
  }

  /** A point just under a floor, or anywhere under the lowest, belongs to that floor. */
  private floorUnder(column: number, y: number): number {
    if (column < 0) return -1;
    const { floors } = this;
    const end = floors.first(column + 1);
    let floor = floors.first(column);
    for (; floor + 1 < end; floor++) {
      const under = floors.y[floor + 1] - y;
      if (2 * under > this.step || under >= y - floors.y[floor]) break;
    }
    return floor < end ? floor : -1;
  }

  private axis(from: number, change: number): Axis {
    const cell = this.cell(from);
    const sign = change < 0 ? -1 : 1;
    const borders = Math.abs(this.cell(from + change) - cell);
    return { cell, sign, borders, length: Math.abs(change), next: 2 * sign * (cell * this.step - from) + this.step };
  }

  private cell(offset: number): number {
    const size = Math.abs(offset);
    const below = Math.floor(size / this.step);
    const index = size - below * this.step > this.half(below) ? below + 1 : below;
    return offset < 0 ? 0 - index : index;
  }

  /** How far a cell reaches from its centre. Even cells own the borders. */
  private half(cell: number): number {
    return (this.step - (cell & 1)) >> 1;
  }

  private clamp(value: number, origin: number, cell: number): number {
    const centre = origin + cell * this.step;
    return Math.min(Math.max(value, centre - this.half(cell)), centre + this.half(cell));
  }
}
