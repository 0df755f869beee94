import type { Layout } from "../api.js";

const closestScale = 80;

/** Turns metres into a canvas's pixels, with north up. */
export class Camera {
  x = 0;
  z = 0;
  /** Pixels to the metre. */
  scale = 1;
  private farthestScale = 0.01;

  constructor(private readonly canvas: HTMLCanvasElement) {}

  get width(): number {
    return this.canvas.clientWidth;
  }

  get height(): number {
    return this.canvas.clientHeight;
  }

  /** Functions from x and z to pixels. They don't touch the DOM, so they are quick enough for every entity. */
  projection(): { left: (x: number) => number; top: (z: number) => number } {
    const { x: centreX, z: centreZ, scale, width, height } = this;
    return { left: (x) => width / 2 + (x - centreX) * scale, top: (z) => height / 2 - (z - centreZ) * scale };
  }

  pointAt(left: number, top: number): [x: number, z: number] {
    return [this.x + (left - this.width / 2) / this.scale, this.z - (top - this.height / 2) / this.scale];
  }

  fit({ min, max }: Layout): void {
    this.x = (min[0] + max[0]) / 2;
    this.z = (min[2] + max[2]) / 2;
    this.scale = 0.96 * Math.min(this.width / (max[0] - min[0]), this.height / (max[2] - min[2]));
    this.farthestScale = this.scale / 2;
  }

  pan(right: number, down: number): void {
    this.x -= right / this.scale;
    this.z += down / this.scale;
  }

  /** Keeps the point under left and top where it is. */
  zoom(factor: number, left = this.width / 2, top = this.height / 2): void {
    const [x, z] = this.pointAt(left, top);
    this.scale = Math.max(Math.min(this.scale * factor, closestScale), this.farthestScale);
    const [movedX, movedZ] = this.pointAt(left, top);
    this.x += x - movedX;
    this.z += z - movedZ;
  }
}
