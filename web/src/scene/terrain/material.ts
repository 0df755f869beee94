import { DoubleSide, MeshDepthMaterial, MeshLambertMaterial, Vector3, Vector4 } from "three";
import { NOISE_GLSL } from "../sky.js";
import { DECALS_GLSL, Decals } from "./decals.js";
import { Pattern } from "./palette.js";
import { PATTERNS_GLSL } from "./patterns.js";

const VARYINGS = "varying vec3 vAt, vFacing; varying vec4 vTag;\n";

const PASS_ON = `#include <begin_vertex>
vAt = (modelMatrix * vec4(position, 1.)).xyz;
vFacing = normal;
vTag = tag;`;

// What would hide the player is not drawn: the storeys overhead, and a cone from the camera to the character.
const CUT_CEILING = "if (vAt.y > ceiling) discard;";
const CUT_AWAY = `${CUT_CEILING}
if (vAt.y > focus.y + .35 && (vTag.x > .5 || vAt.y > focus.y + 2.)) {
  vec3 sight = focus + vec3(0., 1.1, 0.) - cameraPosition;
  float along = dot(vAt - cameraPosition, sight) / dot(sight, sight);
  float off = distance(vAt, cameraPosition + sight * along) / (.9 + along * 1.7);
  float nearSide = dot(vAt.xz - focus.xz, normalize(sight.xz));
  float grain = fract(52.9829 * fract(dot(gl_FragCoord.xy, vec2(.06711, .00584))));
  if (smoothstep(1., .82, off) * smoothstep(-.2, -.7, nearSide) > grain) discard;
}`;

const FINISH = `
if (int(vTag.x + .5) == ${Pattern.Glow}) outgoingLight = diffuseColor.rgb * 1.4;
if (!gl_FrontFacing) outgoingLight = vColor.rgb * .16;
else if (vFacing.y > .5) outgoingLight = withDecals(outgoingLight, vAt, pixel);
if (cells.w > 0. && vFacing.y > .5) {
  vec2 edge = (.5 - abs(fract((vAt.xz - cells.xy) / cells.z + .5) - .5)) * cells.z;
  vec3 tint = vTag.y > .5 ? vec3(.05, .9, .45) : vec3(.9, .1, .08);
  outgoingLight = mix(outgoingLight, tint, .2 + .5 * line(min(edge.x, edge.y), .012, pixel) * smoothstep(.2, .02, pixel));
}
#include <opaque_fragment>`;

/** The one material of everything that stands still. A vertex's tag starts with its pattern and whether it is walkable. */
export class TerrainMaterial extends MeshLambertMaterial {
  readonly decals = new Decals();
  readonly shadow = new MeshDepthMaterial();
  readonly settings = {
    time: { value: 0 },
    /** The feet of the character to keep in view. */
    focus: { value: new Vector3(0, 1e9, 0) },
    ceiling: { value: 1e9 },
    /** The grid's origin x and z, its step, and 1 to show it. */
    cells: { value: new Vector4(0, 0, 1, 0) },
  };

  constructor(detail: boolean) {
    super({ vertexColors: true, side: DoubleSide });
    this.defines = { DETAIL: detail };
    const vertex = (source: string) =>
      `attribute vec4 tag;\n${VARYINGS}${source.replace("#include <begin_vertex>", PASS_ON)}`;
    const uniforms = `${VARYINGS}uniform float time, ceiling; uniform vec3 focus; uniform vec4 cells;\n`;
    this.onBeforeCompile = (shader) => {
      Object.assign(shader.uniforms, this.settings, this.decals.uniforms);
      shader.vertexShader = vertex(shader.vertexShader);
      shader.fragmentShader = [uniforms, NOISE_GLSL, PATTERNS_GLSL, DECALS_GLSL, shader.fragmentShader]
        .join("\n")
        .replace("#include <clipping_planes_fragment>", `float pixel = length(fwidth(vAt)) * .5;\n${CUT_AWAY}`)
        .replace("#include <color_fragment>", "diffuseColor.rgb = patterned(vColor.rgb, vAt, vFacing, vTag, pixel);")
        .replace("#include <opaque_fragment>", FINISH);
    };
    this.shadow.onBeforeCompile = (shader) => {
      Object.assign(shader.uniforms, this.settings);
      shader.vertexShader = vertex(shader.vertexShader);
      shader.fragmentShader =
        uniforms + shader.fragmentShader.replace("#include <clipping_planes_fragment>", CUT_CEILING);
    };
  }
}
