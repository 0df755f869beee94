import { type SchemaType, schema, t } from "@colyseus/schema";

/** Positions travel as 16 bits, in units of 2 cm. */
export const UNITS_PER_METRE = 50;
/** An input is two 16-bit angles: the heading, then the facing. */
export const INPUT = 1;

export const Player = schema({ x: t.uint16(), z: t.uint16(), facing: t.uint16() }, "Player");
export type Player = SchemaType<typeof Player>;

export const SharedState = schema({ players: t.map(Player) }, "SharedState");
export type SharedState = SchemaType<typeof SharedState>;

export const ViewedState = schema({ players: t.map(Player).view() }, "ViewedState");
