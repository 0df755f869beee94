// Bakes Recast's demo levels with ninegrid and with navcat, for the same agent,
// and checks that they give the same answers.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { DEFAULT_QUERY_FILTER, FindPathResultFlags, findPath, findRandomPoint, type NavMesh } from "navcat";
import { generateSoloNavMesh } from "navcat/blocks";

type Point = [number, number, number];
/** A path's level length in metres, or undefined when the goal can't be reached. */
type Answer = number | undefined;
/** A level baked both ways. */
type Level = { file: string; binary: string; map: string; mesh: NavMesh };

const repository = resolve(import.meta.dirname, "../../..");
const data = resolve(repository, "../shared/data/recast");
const tolerance = 0.05;

function statements(file: string, keyword: string): string[][] {
  return readFileSync(join(data, file), "utf8")
    .split("\n")
    .map((line) => line.trim().split(/\s+/))
    .filter((fields) => fields[0] === keyword)
    .map((fields) => fields.slice(1));
}

function levelLength(points: Point[]): number {
  return points.slice(1).reduce((sum, p, i) => sum + Math.hypot(p[0] - points[i][0], p[2] - points[i][2]), 0);
}

function bakeWithNavcat(file: string): NavMesh {
  const positions = statements(file, "v").flatMap((fields) => fields.map(Number));
  const indices = statements(file, "f").flatMap((fields) => {
    const corners = fields.map((field) => Number.parseInt(field, 10) - 1);
    return corners.slice(2).flatMap((corner, i) => [corners[0], corners[i + 1], corner]);
  });
  // The settings of Recast's demo, which are ninegrid's defaults.
  return generateSoloNavMesh(
    { positions, indices },
    {
      cellSize: 0.3,
      cellHeight: 0.2,
      walkableRadiusWorld: 0.6,
      walkableRadiusVoxels: 2,
      walkableClimbWorld: 0.9,
      walkableClimbVoxels: 4,
      walkableHeightWorld: 2,
      walkableHeightVoxels: 10,
      walkableSlopeAngleDegrees: 45,
      borderSize: 0,
      minRegionArea: 64,
      mergeRegionArea: 400,
      maxSimplificationError: 1.3,
      maxEdgeLength: 40,
      maxVerticesPerPoly: 6,
      detailSampleDistance: 1.8,
      detailSampleMaxError: 0.2,
    },
  ).navMesh;
}

function askNavcat(mesh: NavMesh, from: Point, to: Point): Answer {
  const result = findPath(mesh, from, to, [2, 4, 2], DEFAULT_QUERY_FILTER);
  if (!(result.flags & FindPathResultFlags.COMPLETE_PATH)) return undefined;
  return levelLength(result.path.map((point) => point.position));
}

function askNinegrid(level: Level, from: Point, to: Point, ...flags: string[]): Answer {
  // An OBJ file is right-handed, so its z is the world's −z.
  const inWorld = ([x, y, z]: Point): string => `${x},${y},${-z}`;
  const args = ["map", "path", level.map, `--from=${inWorld(from)}`, `--to=${inWorld(to)}`, "--json", ...flags];
  const output = execFileSync(level.binary, args, { encoding: "utf8", stdio: "pipe" });
  const path: { found: boolean; points: Point[] } = JSON.parse(output);
  return path.found ? levelLength(path.points) : undefined;
}

function bake(binary: string, file: string): Level {
  const map = `${binary}.${file}.ngmap`;
  execFileSync(binary, ["map", "convert", join(data, file), map]);
  return { file, binary, map, mesh: bakeWithNavcat(file) };
}

function demoPathsAgree(level: Level): boolean {
  const rows = statements("nav_mesh_test.txt", "pf").map((fields) => {
    const from = fields.slice(0, 3).map(Number) as Point;
    const to = fields.slice(3, 6).map(Number) as Point;
    const ninegrid = askNinegrid(level, from, to);
    const navcat = askNavcat(level.mesh, from, to);
    const apart = ninegrid !== undefined && navcat !== undefined ? ninegrid / navcat - 1 : undefined;
    const agrees = apart === undefined ? ninegrid === navcat : Math.abs(apart) <= tolerance;
    return {
      ninegrid: ninegrid?.toFixed(2),
      navcat: navcat?.toFixed(2),
      percent: ((apart ?? 0) * 100).toFixed(1),
      agrees,
    };
  });
  console.table(rows);
  return rows.some((row) => row.navcat !== undefined) && rows.every((row) => row.agrees);
}

/** The demo's points are all on the ground; random ones try the storeys and islands too. */
function reachabilityAgrees(level: Level, from: Point): boolean {
  const goals = 150;
  let state = 1;
  const random = (): number => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  let reachable = 0;
  let agreed = 0;
  for (let i = 0; i < goals; i++) {
    const to = findRandomPoint(level.mesh, DEFAULT_QUERY_FILTER, random).position;
    const expected = askNavcat(level.mesh, from, to) !== undefined;
    // navcat's outlines and heights are simplified, so its points can lie a little off the floor.
    if (expected === (askNinegrid(level, from, to, "--snap=1.5") !== undefined)) agreed++;
    if (expected) reachable++;
  }
  console.log(`${level.file}: ${agreed} of ${goals} random goals agree; ${reachable} can be reached`);
  return agreed === goals && reachable > 0 && reachable < goals;
}

function compare(scratch: string): boolean {
  const binary = join(scratch, "ninegrid.exe");
  execFileSync("go", ["build", "-o", binary, "./cmd/ninegrid"], { cwd: repository, stdio: "inherit" });
  const demo = bake(binary, "nav_test.obj");
  return [
    demoPathsAgree(demo),
    reachabilityAgrees(demo, [18.13, -2.37, -21.3]),
    reachabilityAgrees(bake(binary, "dungeon.obj"), [0, 10, -20]),
  ].every(Boolean);
}

if (existsSync(data)) {
  const scratch = mkdtempSync(join(tmpdir(), "ninegrid-navcat-"));
  try {
    process.exitCode = compare(scratch) ? 0 : 1;
  } finally {
    rmSync(scratch, { recursive: true });
  }
} else {
  console.error(`reference data is missing: ${data}`);
  process.exitCode = process.env.CI === "true" ? 1 : 0;
}
