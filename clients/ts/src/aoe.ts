// Hit tests for areas of effect, giving exactly the answers of the server's `aoe` package.
import { type Angle, cos, QUARTER, sin, UNIT, type Vec } from "./geom.js";

const MAX_RADIUS = 10_000_000;

/** An area of effect before it is aimed. Fields that its kind doesn't use are ignored. */
export interface Shape {
  kind: "rect" | "sector" | "circle" | "ring";
  /** How a target's radius counts. */
  test: "body" | "reach" | "centre";
  width: number;
  length: number;
  radius: number;
  inner: number;
  /** Moves a rect's or sector's origin behind the caster, and lengthens it to match. */
  back: number;
  /** A sector's whole opening, up to 65,536. */
  angle: number;
}

const unscale = (n: number): number => Math.floor((n + UNIT / 2) / UNIT);

/** Measures an offset along a direction, and to its left. */
function split(direction: Angle, x: number, z: number): [along: number, across: number] {
  const [c, s] = [cos(direction), sin(direction)];
  return [unscale(x * c + z * s), unscale(z * c - x * s)];
}

/** A shape placed in the world. */
export class Area {
  private readonly x: number;
  private readonly z: number;
  private readonly extent: number;

  /** The origin is where the caster stands, in whole millimetres. */
  constructor(
    private readonly shape: Shape,
    origin: Vec,
    private readonly facing: Angle,
  ) {
    const back = shape.kind === "rect" || shape.kind === "sector" ? shape.back : 0;
    this.x = origin.x - unscale(back * cos(facing));
    this.z = origin.z - unscale(back * sin(facing));
    this.extent = (shape.kind === "rect" ? shape.length : shape.radius) + back;
  }

  /** Whether the area hits a target of the given radius. Height is ignored. */
  hits(target: Vec, radius: number): boolean {
    const { shape } = this;
    const [x, z] = [target.x - this.x, target.z - this.z];
    const r = shape.test === "centre" ? 0 : Math.min(Math.max(radius, 0), MAX_RADIUS);
    if (shape.kind === "rect") return this.rectHits(x, z, r);
    const squared = x * x + z * z;
    if (squared > (this.extent + r) ** 2) return false;
    if (shape.kind === "sector") return this.arcHits(x, z, r);
    if (shape.kind !== "ring") return shape.kind === "circle";
    const hole = shape.test === "reach" && shape.inner > 0 ? shape.inner + r : Math.max(shape.inner - r, 0);
    return squared >= hole * hole;
  }

  private rectHits(x: number, z: number, r: number): boolean {
    const halfWidth = this.shape.width >> 1;
    const size = this.extent + halfWidth;
    if (Math.max(Math.abs(x), Math.abs(z)) > size + (size >> 14) + 3 + r) return false;
    const [ahead, across] = split(this.facing, x, z);
    const side = Math.abs(across);
    if (this.shape.test !== "reach") {
      return Math.max(-ahead, ahead - this.extent, 0) ** 2 + Math.max(side - halfWidth, 0) ** 2 <= r * r;
    }
    const squared = x * x + z * z;
    if (squared <= r * r) return true;
    const distance = Math.floor(Math.sqrt(squared));
    const pulled = distance - r;
    return ahead >= 0 && ahead * pulled <= this.extent * distance && side * pulled <= halfWidth * distance;
  }

  private arcHits(x: number, z: number, r: number): boolean {
    const half = this.shape.angle >> 1;
    const side = z * cos(this.facing) >= x * sin(this.facing) ? 1 : -1;
    const [along, across] = split(this.facing + side * half, x, z);
    const outward = side * across;
    // The line of a narrow sector's edge also runs out behind it.
    if (outward < 0 || (outward === 0 && (along >= 0 || half > QUARTER))) return true;
    if (this.shape.test !== "body") return false;
    if (along <= 0) return x * x + z * z <= r * r;
    return Math.max(along - this.extent, 0) ** 2 + outward * outward <= r * r;
  }
}
