import type { Vec, WorldMap, Zone } from "ninegrid";

/** The south-west corners of the AOI cells that someone sees into: nine, one, or none with the distance method. */
export function aoiCells({ aoiMethod, aoiSize }: Zone, { origin }: WorldMap, at: Vec): { x: number; z: number }[] {
  const offsets = { ninegrid: [-1, 0, 1], grid: [0], distance: [] }[aoiMethod];
  const corner = (value: number, from: number, offset: number) =>
    from + (Math.floor((value - from) / aoiSize) + offset) * aoiSize;
  return offsets.flatMap((dx) =>
    offsets.map((dz) => ({ x: corner(at.x, origin.x, dx), z: corner(at.z, origin.z, dz) })),
  );
}
