import { DynamicDrawUsage, Euler, Group, InstancedBufferAttribute, InstancedMesh, Matrix4, Vector3 } from "three";
import { type Model, Rig } from "../models/rig.js";
import { actorMaterial, actorShadowMaterial } from "./material.js";
import type { Puppet } from "./puppet.js";

const matrix = new Matrix4();
const euler = new Euler(0, 0, 0, "YZX");
const size = new Vector3();

/** Every puppet of one model. */
class Batch {
  readonly mesh: InstancedMesh;
  private readonly limbs: InstancedBufferAttribute;
  private readonly stance: InstancedBufferAttribute;
  private readonly skin: InstancedBufferAttribute;

  constructor(
    model: Model,
    readonly capacity: number,
  ) {
    const rig = new Rig();
    model.build(rig);
    const geometry = rig.geometry();
    const attribute = (name: string, width: number) => {
      const values = new InstancedBufferAttribute(new Float32Array(capacity * width), width).setUsage(DynamicDrawUsage);
      geometry.setAttribute(name, values);
      return values;
    };
    [this.limbs, this.stance, this.skin] = [attribute("limbs", 4), attribute("stance", 4), attribute("skin", 3)];
    this.mesh = new InstancedMesh(geometry, actorMaterial, capacity);
    this.mesh.instanceMatrix.setUsage(DynamicDrawUsage);
    this.mesh.customDepthMaterial = actorShadowMaterial;
    this.mesh.castShadow = this.mesh.receiveShadow = true;
    this.mesh.frustumCulled = false;
  }

  write(puppets: readonly Puppet[]): void {
    puppets.forEach((puppet, i) => {
      const { position, fallen, scale } = puppet;
      const onItsSide = puppet.model.style === "beast";
      euler.set(onItsSide ? fallen * 1.5 : 0, puppet.facing, onItsSide ? 0 : fallen * 1.5);
      matrix.makeRotationFromEuler(euler).scale(size.setScalar(scale * puppet.presence));
      matrix.setPosition(position.x, position.y + (puppet.bob + fallen * 0.18) * scale, position.z);
      this.mesh.setMatrixAt(i, matrix);
      this.limbs.setXYZW(i, puppet.leftLeg, puppet.rightLeg, puppet.offArm, puppet.mainArm);
      this.stance.setXYZW(i, puppet.lean, puppet.twist, puppet.flash, Number(puppet.longHair));
      this.skin.setXYZ(i, puppet.skin.r, puppet.skin.g, puppet.skin.b);
    });
    this.mesh.count = puppets.length;
    this.mesh.visible = puppets.length > 0;
    for (const values of [this.mesh.instanceMatrix, this.limbs, this.stance, this.skin]) values.needsUpdate = true;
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
