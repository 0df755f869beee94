import { Surface } from "ninegrid";
import { Color } from "three";
import { noise } from "../noise.js";

/** The patterns that the terrain's shader draws over a face's colour. */
export const Pattern = {
  Ground: 0,
  Plain: 1,
  Masonry: 2,
  Timber: 3,
  Tiles: 4,
  Planks: 5,
  Windows: 6,
  Glow: 7,
  Foliage: 8,
} as const;

const shades = (dark: number, light: number): [Color, Color] => [new Color(dark), new Color(light)];

const SURFACES: Record<number, [Color, Color]> = {
  [Surface.Grass]: shades(0x55933f, 0x9bbd52),
  [Surface.Road]: shades(0xbfa574, 0xd6c08f),
  [Surface.Stone]: shades(0xb2ada0, 0xcdc6b2),
  [Surface.Wood]: shades(0x9a6c40, 0xb0814e),
  [Surface.Water]: shades(0x8f9a7a, 0xa8a982),
  [Surface.Tree]: shades(0x35682f, 0x47793a),
  [Surface.Sand]: shades(0xcdb784, 0xe0cd9a),
  [Surface.Mud]: shades(0x55733c, 0x8a744a),
  [Surface.Roof]: shades(0xb5533c, 0xc9683f),
};

export const ROOFS = [0xb9553a, 0xc9743f, 0x56708f, 0xa2463c, 0x5f8577, 0xb86a4a];
export const PLASTERS = [0xf0e2c4, 0xe9cfa6, 0xe6dcd2, 0xe8c4ae, 0xd9dcc4];
export const ROCK = 0x8d867c;
export const EARTH = 0x85735c;

/** The colour of a surface at a place in metres. It drifts gently, so that wide ground isn't flat. */
export function surfaceColour(surface: number, x: number, z: number): Color {
  const [dark, light] = SURFACES[surface] ?? SURFACES[Surface.Stone];
  const patchy = surface === Surface.Mud ? 0.9 : 0.3;
  return dark.clone().lerp(light, noise(x / 23, z / 23) * (1 - patchy) + noise(x / 4.1, z / 4.1, 1) * patchy);
}
