// The movement function, giving exactly the server's answers.
import { type Angle, cos, quotient, sin, UNIT, type Vec } from "../geom.js";
import type { Doors, WorldMap } from "../map/map.js";

export const TICKS_PER_SECOND = 20;
const JUMP_RISE = 300;
const GRAVITY = 50;
const BODY_HEIGHT = 1800;

export interface MoveInput {
  heading: Angle;
  walk: boolean;
  jump: boolean;
}

export interface MoveState {
  readonly position: Vec;
  /** Movement too small to apply yet, in 65,536ths of a millimetre. */
  readonly carryX: number;
  readonly carryZ: number;
  /** Millimetres a tick, while airborne. */
  readonly rise: number;
  readonly airborne: boolean;
}

/** The state one tick later, at a speed in millimetres a second. */
export function step(map: WorldMap, doors: Doors, state: MoveState, input: MoveInput, speed: number): MoveState {
  let { carryX, carryZ, rise, airborne } = state;
  if (input.jump && !airborne) [airborne, rise] = [true, JUMP_RISE];
  let [dx, dz] = [0, 0];
  if (input.walk && speed > 0) {
    [dx, carryX] = wholeAndRest(carryX + quotient(cos(input.heading) * speed, TICKS_PER_SECOND));
    [dz, carryZ] = wholeAndRest(carryZ + quotient(sin(input.heading) * speed, TICKS_PER_SECOND));
  } else if (!airborne) return state;

  let y = state.position.y + rise;
  const { end: position, headroom } = map.slide(state.position, dx, dz, doors);
  if (airborne) {
    rise -= GRAVITY;
    const top = position.y + headroom - Math.max(BODY_HEIGHT, map.step);
    if (y > top) [y, rise] = [top, Math.min(rise, 0)];
    if (y > position.y) position.y = y;
    else [airborne, rise] = [false, 0];
  }
  return { position, carryX, carryZ, rise, airborne };
}

function wholeAndRest(total: number): [whole: number, rest: number] {
  const whole = quotient(total, UNIT);
  return [whole, total - whole * UNIT];
}
