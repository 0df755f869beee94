import { type Shape, toRadians } from "ninegrid";
import { type Color, type Vector3, Vector4 } from "three";

const CAPACITY = 12;
const vectors = () => Array.from({ length: CAPACITY }, () => new Vector4());

/** Measures each fragment against the shapes, so that they lie exactly on any ground and cost no draw call. */
export const DECALS_GLSL = `
uniform int decalCount;
uniform vec4 decalPlace[${CAPACITY}], decalSize[${CAPACITY}], decalColour[${CAPACITY}];
uniform vec2 decalAhead[${CAPACITY}];
vec3 withDecals(vec3 colour, vec3 at, float pixel) {
  for (int i = 0; i < decalCount; i++) {
    vec4 size = decalSize[i];
    vec3 offset = at - decalPlace[i].xyz;
    float far = length(offset.xz);
    if (far > size.x + abs(size.w) + .2 || abs(offset.y) > 2. + far * .4) continue;
    vec2 ahead = decalAhead[i];
    vec2 p = vec2(dot(offset.xz, ahead), abs(offset.x * ahead.y - offset.z * ahead.x));
    float outside = max(far - size.x, size.y > 0. ? size.y - far : -99.), along = (far - size.y) / (size.x - size.y);
    if (size.w >= 0.) {
      outside = max(max(-p.x, p.x - size.x), p.y - size.w);
      along = p.x / size.x;
    } else if (size.z < 3.14) {
      outside = max(outside, far * sin(clamp(atan(p.y, p.x) - size.z, -1.57, 1.57)));
    }
    float inside = smoothstep(pixel, -pixel, outside);
    float rim = smoothstep(-.07 - pixel * 2., -.07, outside);
    float fill = .2 + .2 * smoothstep(-.9, 0., outside) + (along < decalPlace[i].w ? .25 : 0.);
    colour = mix(colour, decalColour[i].rgb, inside * max(rim * .95, fill) * decalColour[i].a);
  }
  return colour;
}`;

/** The shapes drawn on the ground in this frame. The first ones added win when there are too many. */
export class Decals {
  readonly uniforms = {
    decalCount: { value: 0 },
    decalPlace: { value: vectors() },
    decalSize: { value: vectors() },
    decalColour: { value: vectors() },
    decalAhead: { value: new Float32Array(CAPACITY * 2) },
  };

  clear(): void {
    this.uniforms.decalCount.value = 0;
  }

  /** A skill's true shape, back extension included. `progress` fills it outward, from 0 to 1. */
  shape(shape: Shape, at: Vector3, facing: number, colour: Color, opacity: number, progress = 0): void {
    const { decalCount, decalPlace, decalSize, decalColour, decalAhead } = this.uniforms;
    if (decalCount.value === CAPACITY) return;
    const i = decalCount.value++;
    const [aheadX, aheadZ] = [Math.cos(toRadians(facing)), -Math.sin(toRadians(facing))];
    const back = shape.kind === "rect" || shape.kind === "sector" ? shape.back / 1000 : 0;
    const extent = (shape.kind === "rect" ? shape.length : shape.radius) / 1000 + back;
    const inner = shape.kind === "ring" ? shape.inner / 1000 : 0;
    const halfAngle = shape.kind === "sector" ? toRadians(shape.angle / 2) : Math.PI;
    decalPlace.value[i].set(at.x - aheadX * back, at.y, at.z - aheadZ * back, progress);
    decalSize.value[i].set(extent, inner, halfAngle, shape.kind === "rect" ? shape.width / 2000 : -0.001);
    decalColour.value[i].set(colour.r, colour.g, colour.b, opacity);
    decalAhead.value[2 * i] = aheadX;
    decalAhead.value[2 * i + 1] = aheadZ;
  }

  /** A thin ring, with its radius in metres. */
  ring(at: Vector3, radius: number, colour: Color, opacity = 1): void {
    const shape: Shape = {
      kind: "ring",
      test: "body",
      radius: radius * 1000,
      inner: radius * 1000 - 130,
      width: 0,
      length: 0,
      back: 0,
      angle: 0,
    };
    this.shape(shape, at, 0, colour, opacity);
  }
}
