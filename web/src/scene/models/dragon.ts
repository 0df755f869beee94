import { Vector3 } from "three";
import { BONE } from "./humanoid.js";
import { Finish, Joint, type Rig } from "./rig.js";

const [SCALES, DARK, BELLY, MEMBRANE] = [0xb8352b, 0x5a1a1e, 0xeab765, 0xe0663a];
const FORWARD = -Math.PI / 2;
const SHOULDER = [0.25, 0.9, 0.2];
const WRIST = [0.3, 1.65, 0.7];
const FINGERTIPS = [[0.1, 1.75, 1.65], [-0.35, 1.3, 1.4], [-0.6, 1.05, 0.9], [-0.45, 0.82, 0.2], SHOULDER];

function wing(rig: Rig, side: number): void {
  const [wrist, ...tips] = [WRIST, ...FINGERTIPS].map(([x, y, z]) => new Vector3(x, y, z * side));
  tips.forEach((tip, i) => {
    const way = tip.clone().sub(wrist);
    const form = { sides: 3, taper: 0.4, tilt: -Math.acos(way.y / way.length()), turn: Math.atan2(-way.z, way.x) };
    rig.cone(DARK, tip.clone().lerp(wrist, 0.5).toArray(), [0.09, way.length(), 0.09], form);
    if (i === 0) return;
    const scallop = tip
      .clone()
      .lerp(tips[i - 1], 0.5)
      .lerp(wrist, i < 4 ? 0.22 : 0);
    for (const end of [tip, tips[i - 1]]) {
      rig.face(MEMBRANE, [wrist, end, scallop]);
      rig.face(MEMBRANE, [wrist, scallop, end]);
    }
  });
}

export function dragon(rig: Rig): void {
  for (const end of [-1, 1]) {
    rig.both((side) => {
      const [x, z] = [end * 0.36, side * 0.28];
      rig
        .on(side === end ? Joint.LeftLeg : Joint.RightLeg, x, 0.55)
        .ball(SCALES, [x, 0.5, z], [0.38, 0.5, 0.26], { sides: 5 });
      rig
        .box(SCALES, [x, 0.2, z], [0.14, 0.4, 0.14], { taper: 1.3 })
        .box(DARK, [x + 0.06, 0.04, z], [0.3, 0.09, 0.2], { taper: 0.7 });
    });
  }
  rig.on(Joint.Root).ball(SCALES, [0, 0.68, 0], [0.66, 1.45, 0.64], { tilt: FORWARD + 0.15, sides: 7 });
  rig.ball(BELLY, [0.2, 0.6, 0], [0.52, 1.05, 0.48], { tilt: FORWARD + 0.3 });
  for (const x of [-0.5, -0.25, 0, 0.25])
    rig.cone(DARK, [x, 1.08 - x * x * 0.5 + x * 0.15, 0], [0.24, 0.26, 0.08], { sides: 4, tilt: 0.3 });
  rig.on(Joint.OffArm, 0, 0.8).both((side) => wing(rig, side));
  rig
    .cone(SCALES, [-1.15, 0.55, 0], [0.36, 1.3, 0.34], { tilt: 1.65, sides: 5 })
    .gem(DARK, [-1.8, 0.5, 0], [0.4, 0.06, 0.3]);
  rig.on(Joint.MainArm, 0.45, 0.85).cone(SCALES, [0.64, 1.1, 0], [0.38, 0.75, 0.36], { tilt: -0.45, taper: 0.62 });
  rig.cone(BELLY, [0.72, 1.05, 0], [0.28, 0.7, 0.24], { tilt: -0.45, taper: 0.6 });
  rig
    .box(SCALES, [0.85, 1.48, 0], [0.32, 0.24, 0.3], { taper: 0.8 })
    .box(SCALES, [1.15, 1.48, 0], [0.15, 0.36, 0.23], { tilt: FORWARD, taper: 0.65 });
  rig.box(BELLY, [1.08, 1.32, 0], [0.07, 0.38, 0.2], { tilt: FORWARD - 0.35, taper: 0.6 });
  rig.both((side) => rig.cone(BONE, [0.62, 1.7, side * 0.11], [0.09, 0.46, 0.09], { sides: 4, tilt: 0.95 }));
  rig.finish(Finish.Glow).both((side) => rig.box(0xffe060, [0.95, 1.55, side * 0.115], [0.1, 0.045, 0.05]));
  rig.gem(0xff8a2a, [1.08, 1.39, 0], [0.3, 0.1, 0.15]);
}
