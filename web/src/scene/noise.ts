/** A repeatable number from 0 up to 1 for a pair of integers. */
export function hash(x: number, z: number, salt = 0): number {
  let h = Math.imul(x, 0x27d4eb2d) ^ Math.imul(z, 0x165667b1) ^ Math.imul(salt + 1, 0x9e3779b1);
  h = Math.imul(h ^ (h >>> 15), 0x85ebca6b);
  h = Math.imul(h ^ (h >>> 13), 0xc2b2ae35);
  return ((h ^ (h >>> 16)) >>> 0) / 2 ** 32;
}

/** Smooth value noise from 0 to 1, with features about one unit across. */
export function noise(x: number, z: number, salt = 0): number {
  const [x0, z0] = [Math.floor(x), Math.floor(z)];
  const [u, v] = [ease(x - x0), ease(z - z0)];
  const south = hash(x0, z0, salt) * (1 - u) + hash(x0 + 1, z0, salt) * u;
  const north = hash(x0, z0 + 1, salt) * (1 - u) + hash(x0 + 1, z0 + 1, salt) * u;
  return south * (1 - v) + north * v;
}

export function pick<Item>(items: readonly Item[], roll: number): Item {
  return items[Math.floor(roll * items.length)];
}

function ease(t: number): number {
  return t * t * (3 - 2 * t);
}
