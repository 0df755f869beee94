import { DynamicDrawUsage, Euler, Group, InstancedInterleavedBuffer, InstancedMesh, Matrix4, Vector3 } from "three";
import { type Model, Rig } from "../models/rig.js";
import { interleave, upload } from "../upload.js";
import { actorMaterial, actorShadowMaterial } from "./material.js";
import type { Puppet } from "./puppet.js";

const matrix = new Matrix4();
const euler = new Euler(0, 0, 0, "YZX");
const size = new Vector3();

/** Every puppet of one model. */
class Batch {
  readonly mesh: InstancedMesh;
  private readonly poses: InstancedInterleavedBuffer;

  constructor(
    model: Model,
    readonly capacity: number,
  ) {
    const rig = new Rig();
    model.build(rig);
    const geometry = rig.geometry();
    const poses = new InstancedInterleavedBuffer(new Float32Array(capacity * 11), 11);
    this.poses = interleave(geometry, poses, { limbs: 4, stance: 4, skin: 3 });
    this.mesh = new InstancedMesh(geometry, actorMaterial, capacity);
    this.mesh.instanceMatrix.setUsage(DynamicDrawUsage);
    this.mesh.customDepthMaterial = actorShadowMaterial;
    this.mesh.castShadow = this.mesh.receiveShadow = true;
    this.mesh.frustumCulled = false;
  }

  write(puppets: readonly Puppet[]): void {
    const { limbs, stance, skin } = this.mesh.geometry.attributes;
    puppets.forEach((puppet, i) => {
      const { position, fallen, scale } = puppet;
      const onItsSide = puppet.model.style === "beast";
      euler.set(onItsSide ? fallen * 1.5 : 0, puppet.facing, onItsSide ? 0 : fallen * 1.5);
      matrix.makeRotationFromEuler(euler).scale(size.setScalar(scale * puppet.presence));
      matrix.setPosition(position.x, position.y + (puppet.bob + fallen * 0.18) * scale, position.z);
      this.mesh.setMatrixAt(i, matrix);
      limbs.setXYZW(i, puppet.leftLeg, puppet.rightLeg, puppet.offArm, puppet.mainArm);
      stance.setXYZW(i, puppet.lean, puppet.twist, puppet.flash, Number(puppet.longHair));
      skin.setXYZ(i, puppet.skin.r, puppet.skin.g, puppet.skin.b);
    });
    this.mesh.count = puppets.length;
    this.mesh.visible = puppets.length > 0;
    upload(this.mesh.instanceMatrix, 0, puppets.length * 16);
    upload(this.poses, 0, puppets.length * this.poses.stride);
  }

  dispose(): void {
    this.mesh.removeFromParent().geometry.dispose();
    this.mesh.dispose();
  }
}

/** Draws puppets with one instanced mesh for each model. */
export class Crowd extends Group {
  private readonly troupes = new Map<Model, { batch?: Batch; puppets: Puppet[] }>();

  /** Includes a puppet in the next `commit`. */
  show(puppet: Puppet): void {
    const troupe = this.troupes.get(puppet.model);
    if (troupe) troupe.puppets.push(puppet);
    else this.troupes.set(puppet.model, { puppets: [puppet] });
  }

  commit(): void {
    for (const [model, troupe] of this.troupes) {
      if (!troupe.batch || troupe.batch.capacity < troupe.puppets.length) {
        troupe.batch?.dispose();
        troupe.batch = new Batch(model, Math.max(32, troupe.puppets.length * 2));
        this.add(troupe.batch.mesh);
      }
      troupe.batch.write(troupe.puppets);
      troupe.puppets.length = 0;
    }
  }

  release(): void {
    for (const { batch } of this.troupes.values()) batch?.dispose();
    this.troupes.clear();
  }
}
