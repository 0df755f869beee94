import {
  type BufferAttribute,
  type BufferGeometry,
  DynamicDrawUsage,
  type InterleavedBuffer,
  InterleavedBufferAttribute,
} from "three";

/** Has a stretch of a buffer, counted in numbers, sent to the graphics card. Whole buffers each frame cost too much. */
export function upload(buffer: BufferAttribute | InterleavedBuffer, start: number, count: number): void {
  if (count === 0) return;
  buffer.clearUpdateRanges();
  buffer.addUpdateRange(start, count);
  buffer.needsUpdate = true;
}

/** Gives a geometry attributes that share one buffer, so that a single upload updates them all. */
export function interleave<Buffer extends InterleavedBuffer>(
  geometry: BufferGeometry,
  buffer: Buffer,
  widths: Record<string, number>,
): Buffer {
  let offset = 0;
  for (const [name, width] of Object.entries(widths)) {
    geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, width, offset));
    offset += width;
  }
  return buffer.setUsage(DynamicDrawUsage);
}
