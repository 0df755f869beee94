import type { Entity } from "ninegrid";
import { Vector3 } from "three";
import { clearView } from "../scene/terrain/ground.js";
import type { WorldScene } from "../scene/world.js";

/** A nameplate's place on the screen. */
export interface Plate {
  entity: Entity;
  x: number;
  y: number;
}

const MOST_PLATES = 24;
const FARTHEST_METRES = 36;
const [PLATE_WIDTH, PLATE_HEIGHT] = [72, 15];
const [eye, head, screen] = [new Vector3(), new Vector3(), new Vector3()];

/** Picks who gets a plate, the target first and then the nearest: nobody behind a wall, or under another's plate. */
export function choosePlates(scene: WorldScene, target: Entity | undefined): Plate[] {
  const ranked = scene.shown
    .map(([entity, puppet]) => ({
      entity,
      puppet,
      metres: entity === target ? -1 : puppet.position.distanceTo(scene.focus),
    }))
    .filter(({ entity, metres }) => !entity.dead && metres < FARTHEST_METRES)
    .sort((a, b) => a.metres - b.metres);
  const plates: Plate[] = [];
  eye.copy(scene.focus).y += 2;
  for (const { entity, puppet, metres } of ranked.slice(0, MOST_PLATES * 2)) {
    head.copy(puppet.position).y += puppet.height + 0.25;
    const { x, y, z } = scene.project(head, screen);
    const covered = plates.some((other) => Math.abs(other.x - x) < PLATE_WIDTH && Math.abs(other.y - y) < PLATE_HEIGHT);
    if (z > 1 || (metres > 0.01 && (covered || clearView(scene.map, eye, head) < metres))) continue;
    if (plates.push({ entity, x, y }) === MOST_PLATES) break;
  }
  return plates;
}
