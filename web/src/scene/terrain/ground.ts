// Questions about the drawn ground, answered from the map. Points are the scene's.
import { SKY, type WorldMap } from "ninegrid";
import { type Ray, Vector3 } from "three";
import { toWorld } from "../space.js";

/** The height of the smoothed floor nearest to a point, as the terrain draws it. */
export function groundHeight(map: WorldMap, at: Vector3): number | undefined {
  const cellX = (at.x * 1000 - map.origin.x) / map.step;
  const cellZ = (-at.z * 1000 - map.origin.z) / map.step;
  const column = map.columnAt(toWorld(at));
  const floor = column < 0 ? -1 : map.floors.nearest(column, at.y * 1000);
  if (floor < 0) return undefined;
  const x = column % map.columnsX;
  const z = (column - x) / map.columnsX;
  const u = cellX - x + 0.5;
  const v = cellZ - z + 0.5;
  const south = corner(map, floor, x, z, -1, -1) * (1 - u) + corner(map, floor, x, z, 1, -1) * u;
  const north = corner(map, floor, x, z, -1, 1) * (1 - u) + corner(map, floor, x, z, 1, 1) * u;
  return (south * (1 - v) + north * v) / 1000;
}

function corner(map: WorldMap, floor: number, x: number, z: number, dx: number, dz: number): number {
  const { floors } = map;
  let sum = floors.y[floor];
  let count = 1;
  for (let i = 1; i < 4; i++) {
    const column = map.column(x + (i & 1) * dx, z + (i >> 1) * dz);
    const other = column < 0 ? -1 : floors.nearest(column, floors.y[floor]);
    if (other < 0 || Math.abs(floors.y[other] - floors.y[floor]) > map.climb * (i === 3 ? 2 : 1)) continue;
    sum += floors.y[other];
    count++;
  }
  return sum / count;
}

/** Whether a point has a ceiling over it, and so has the ground for 3 m around: an arch doesn't count. */
export function indoors(map: WorldMap, at: Vector3): boolean {
  const centre = toWorld(at);
  for (const [dx, dz] of [
    [0, 0],
    [3000, 0],
    [-3000, 0],
    [0, 3000],
    [0, -3000],
  ]) {
    const column = map.columnAt({ x: centre.x + dx, y: 0, z: centre.z + dz });
    const floor = column < 0 ? -1 : map.floors.nearest(column, centre.y);
    if (floor >= 0 && map.floors.height(floor) === SKY && Math.abs(map.floors.y[floor] - centre.y) < 1500) return false;
  }
  return true;
}

/** Where a ray first comes down on a floor below the ceiling. */
export function pickGround(map: WorldMap, ray: Ray, ceiling: number): Vector3 | undefined {
  const stride = Math.min(map.step / 2000, 0.25);
  const at = new Vector3();
  for (let along = 1; along < 150; along += stride) {
    const floor = map.floorNear(toWorld(ray.at(along, at)));
    const depth = floor === undefined ? -1 : floor / 1000 - at.y;
    if (depth >= 0 && depth < 0.3 + map.climb / 1000 && at.y < ceiling) return at.setY(at.y + depth);
  }
  return undefined;
}
