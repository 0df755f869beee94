import { CircleGeometry, Float32BufferAttribute, InstancedMesh, Matrix4, MeshBasicMaterial, type Vector3 } from "three";

import { upload } from "../upload.js";

const CAPACITY = 1024;
const SIDES = 10;
const matrix = new Matrix4();

/** Soft dark discs that tie characters to the ground, with or without real shadows. */
export class BlobShadows extends InstancedMesh<CircleGeometry, MeshBasicMaterial> {
  constructor() {
    const geometry = new CircleGeometry(1, SIDES).rotateX(-Math.PI / 2);
    const rim = Array.from({ length: SIDES + 1 }, () => [0, 0, 0, 0]).flat();
    geometry.setAttribute("color", new Float32BufferAttribute([0, 0, 0, 0.5, ...rim], 4));
    super(geometry, new MeshBasicMaterial({ vertexColors: true, transparent: true, depthWrite: false }), CAPACITY);
    this.frustumCulled = false;
  }

  begin(): void {
    this.count = 0;
  }

  commit(): void {
    upload(this.instanceMatrix, 0, this.count * 16);
  }

  put(at: Vector3, groundY: number, radius: number): void {
    if (this.count < CAPACITY)
      this.setMatrixAt(this.count++, matrix.makeScale(radius, 1, radius).setPosition(at.x, groundY + 0.06, at.z));
  }
}
