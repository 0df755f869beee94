// The world is left-handed, in millimetres, with z north. The scene is right-handed, in metres, with z south.
// A facing of the world is then the same rotation about the scene's y axis, for a model that looks along +x.
import type { Vec } from "ninegrid";
import type { Vector3 } from "three";

export function toScene(point: Vec, out: Vector3): Vector3 {
  return out.set(point.x / 1000, point.y / 1000, -point.z / 1000);
}

export function toWorld(point: Vector3): Vec {
  return { x: Math.round(point.x * 1000), y: Math.round(point.y * 1000), z: Math.round(-point.z * 1000) };
}

export function vecOf([x, y, z]: readonly [number, number, number]): Vec {
  return { x, y, z };
}

/** The share of a gap to close in this frame, for motion that doesn't depend on the frame rate. */
export function approach(seconds: number, rate: number): number {
  return 1 - Math.exp(-seconds * rate);
}
