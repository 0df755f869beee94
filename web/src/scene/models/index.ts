import { type Catalog, type Entity, Kind } from "ninegrid";
import { Color } from "three";
import { LOOT_MODEL, MONSTER_MODELS } from "./monsters.js";
import type { Model } from "./rig.js";
import { ROLE_MODELS } from "./roles.js";

/** The skin of each race. */
export const SKINS = [
  0xf2c39a, 0xd9a06b, 0xa86b42, 0x6e452c, 0xfadfc8, 0x86b35a, 0x8fb4e0, 0xb596d6, 0xb4bcc0, 0xd9705a,
];
const SKIN_COLOURS = SKINS.map((skin) => new Color(skin));

export function skinOf(race: number): Color {
  return SKIN_COLOURS[race % SKINS.length];
}

export function roleModel(role: number): Model {
  return ROLE_MODELS[role % ROLE_MODELS.length];
}

export function modelOf(entity: Entity, catalog: Catalog | undefined): Model {
  if (entity.kind === Kind.Drop) return LOOT_MODEL;
  const hint = entity.kind === Kind.NPC ? catalog?.npcs.get(entity.type)?.model : undefined;
  return MONSTER_MODELS.get(hint?.toLowerCase() ?? "") ?? roleModel(entity.role);
}
