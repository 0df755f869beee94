import { Pattern } from "./palette.js";

/** Draws stonework, timber, tiles and water over a face's colour. A wall's tag ends in its base and its height. */
export const PATTERNS_GLSL = `
float line(float distance, float width, float pixel) { return smoothstep(width + pixel, width - pixel, abs(distance)); }

float stones(vec2 p, float pixel) {
  p.x += floor(p.y) * .5;
  vec2 edge = .5 - abs(fract(p) - .5);
  float joint = line(min(edge.x * 1.5, edge.y), .035, pixel);
  return mix((.88 + hash2(floor(p)) * .24) * (1. - joint * .3), .96, smoothstep(.1, .5, pixel));
}

vec3 ground(vec3 colour, vec3 at, vec4 tag, float pixel) {
  float grain = noise2(at.xz * 2.3);
  colour *= .93 + grain * .09 + noise2(at.xz * 9.) * .06 * smoothstep(.2, .05, pixel);
  if (tag.w > .3 + grain * .3) colour *= stones(at.xz * vec2(1.4, 1.9) + grain * .12, pixel * 1.9);
  if (tag.z < .3) return colour;
  float ripple = noise2(at.xz * vec2(.9, .5) + vec2(0., time * .5)) + noise2(at.xz * 1.7 - time * .35);
  vec3 water = mix(vec3(.16, .52, .56), vec3(.04, .27, .48), smoothstep(.5, 1., tag.z)) * (.85 + ripple * .18);
  water += smoothstep(1.42, 1.5, ripple) * .22 + smoothstep(.68, .5, tag.z + sin(time * 1.4 + ripple * 4.) * .06) * .45;
  return mix(colour * mix(1., .75, smoothstep(.3, .45, tag.z)), water, smoothstep(.44, .5, tag.z));
}

vec3 windows(vec3 colour, vec2 p, float spacing, float pixel) {
  vec2 pane = vec2(mod(p.x, spacing) - spacing / 2., mod(p.y, 3.) - 1.7);
  float outside = max(abs(pane.x) - .34, abs(pane.y) - .46);
  bool lit = hash2(floor(p / vec2(spacing, 3.))) > .55;
  colour = mix(colour, vec3(.13, .07, .035), smoothstep(.08 + pixel, .08 - pixel, outside));
  float glass = smoothstep(pixel, -pixel, outside) * (1. - line(min(abs(pane.x), abs(pane.y)), .025, pixel));
  return mix(colour, lit ? vec3(1.3, .8, .25) : vec3(.1, .2, .32), glass);
}

vec3 patterned(vec3 colour, vec3 at, vec3 facing, vec4 tag, float pixel) {
  int pattern = int(tag.x + .5);
  if (pattern == ${Pattern.Ground}) return ground(colour, at, tag, pixel);
  if (pattern == ${Pattern.Plain} || pattern == ${Pattern.Foliage}) return colour;
  bool level = abs(facing.y) > .7;
  vec2 p = vec2(abs(facing.x) > .85 ? at.z : at.x, at.y - tag.z);
  if (pattern == ${Pattern.Masonry}) return colour * stones(level ? at.xz * 1.25 : vec2(p.x * 1.25, at.y * 2.2), pixel * 2.);
  if (pattern == ${Pattern.Planks}) return colour * stones(at.zx * vec2(.3, 2.6), pixel * 2.6);
  if (pattern == ${Pattern.Tiles}) {
    vec2 tile = vec2((abs(facing.x) > abs(facing.z) ? at.z : at.x) * 2., at.y * 4.4);
    return colour * stones(facing.y > .99 ? at.xz * 1.6 : tile, pixel * 3.);
  }
  if (level || pattern == ${Pattern.Glow}) return colour;
  if (p.y < .55) return vec3(.3, .28, .25) * stones(p * vec2(1.6, 3.6), pixel * 3.);
  if (pattern == ${Pattern.Windows}) return windows(colour * (1. - .3 * line(mod(p.y, 3.) - .1, .08, pixel)), p, 2.4, pixel);
  float post = mod(p.x + 1.2, 1.6) - .8, bay = mod(floor((p.x + .4) / 1.6), 2.);
  float beams = max(line(post, .09, pixel), line(min(abs(p.y - .62), min(abs(p.y - tag.w + .08), abs(p.y - 2.6))), .09, pixel));
  if (bay > .5 && p.y < 2.6) colour = windows(colour, vec2(p.x + .4, p.y), 1.6, pixel);
  else if (p.y < 2.6) beams = max(beams, line(mod(p.x + .4, 1.6) - (p.y - .6) * .8, .08, pixel));
  return mix(colour, vec3(.13, .07, .035), beams);
}`;
