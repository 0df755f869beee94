import type { Api, Cluster, Layout, Point } from "../api.js";
import { button, count, el, prepare, swatch } from "../dom.js";
import { Camera } from "./camera.js";
import { Cells } from "./cells.js";
import { Dots, looks } from "./dots.js";
import { drawEntities, drawLoad, drawPlaces, drawSelection, drawTerrain, type Layer, type Scene } from "./layers.js";
import { drawRegions } from "./regions.js";

const clickReach = 14;
const dragThreshold = 4;
const closeUpScale = 7;

type PointPicked = (zone: string, position: [x: number, z: number]) => void;

/** A zone from above. Drag pans, the wheel zooms, and a click selects. */
export class WorldMap {
  private readonly canvas = el("canvas", { role: "img", ariaLabel: "The map" });
  private readonly camera = new Camera(this.canvas);
  private readonly showLoad = el("input", { type: "checkbox", checked: true, onchange: () => this.redraw() });
  private readonly readout = el("div", "float readout");
  private readonly prompt = el("div", { className: "float prompt", hidden: true });
  private wanted = { name: "", opened: 0 };
  private scene?: Scene;
  private selected = 0;
  private cluster?: Cluster;
  private picking?: PointPicked;
  private drawing = false;
  readonly element = el(
    "section",
    "card map",
    this.canvas,
    el(
      "div",
      "float tools row",
      button("+", () => this.zoom(1.6), "small"),
      button("−", () => this.zoom(1 / 1.6), "small"),
      button("Fit", () => this.fit(), "small"),
      el("label", "row", this.showLoad, "Load per cell"),
    ),
    el("div", "float legend", ...looks.toReversed().map((look) => swatch(look.colour, look.label))),
    this.readout,
    this.prompt,
  );

  constructor(
    private readonly api: Api,
    private readonly onSelected: (id: number) => void,
  ) {
    new ResizeObserver(() => this.redraw()).observe(this.canvas);
    this.followPointer();
    addEventListener("keydown", (event) => event.key === "Escape" && this.stopPicking());
  }

  shows(name: string, opened: number): boolean {
    return this.wanted.name === name && this.wanted.opened === opened;
  }

  async show(name: string, opened: number, closeUp?: Point): Promise<void> {
    if (!this.shows(name, opened)) await this.load(name, opened);
    if (!closeUp) return;
    Object.assign(this.camera, { x: closeUp[0], z: closeUp[2], scale: Math.max(this.camera.scale, closeUpScale) });
    this.redraw();
  }

  private async load(name: string, opened: number): Promise<void> {
    const path = `zones/${encodeURIComponent(name)}`;
    this.wanted = { name, opened };
    try {
      const [layout, picture] = await Promise.all([this.api.get<Layout>(path), this.api.fetch(`${path}/terrain.png`)]);
      const terrain = await createImageBitmap(await picture.blob());
      if (!this.shows(name, opened)) return;
      this.scene = { layout, terrain, dots: new Dots(), cells: new Cells(layout, new Dots()) };
      this.fit();
    } catch (error) {
      this.wanted = { name: "", opened: 0 };
      throw error;
    }
  }

  async refresh(): Promise<void> {
    const { scene, wanted } = this;
    if (!scene || scene.layout.name !== wanted.name) return;
    const response = await this.api.fetch(`zones/${encodeURIComponent(wanted.name)}/entities?opened=${wanted.opened}`);
    scene.dots = new Dots(await response.arrayBuffer());
    scene.cells = new Cells(scene.layout, scene.dots);
    this.canvas.ariaLabel = `The map of ${wanted.name}, with ${count(scene.dots.length)} entities`;
    this.redraw();
  }

  showRegions(cluster: Cluster | undefined): void {
    this.cluster = cluster;
    this.redraw();
  }

  select(id: number): void {
    this.selected = id;
    this.redraw();
  }

  /** Gives the next click to picked, in place of selecting. */
  pickPoint(prompt: string, picked: PointPicked): void {
    this.picking = picked;
    this.prompt.textContent = prompt;
    this.prompt.hidden = false;
  }

  private stopPicking(): void {
    this.picking = undefined;
    this.prompt.hidden = true;
  }

  private fit(): void {
    if (this.scene) this.camera.fit(this.scene.layout);
    this.redraw();
  }

  private zoom(factor: number, left?: number, top?: number): void {
    this.camera.zoom(factor, left, top);
    this.redraw();
  }

  private followPointer(): void {
    let press: { x: number; y: number; dragged: boolean } | undefined;
    this.canvas.onpointerdown = (event) => {
      press = { x: event.offsetX, y: event.offsetY, dragged: false };
      this.canvas.setPointerCapture(event.pointerId);
    };
    this.canvas.onpointermove = ({ offsetX: x, offsetY: y }) => {
      this.describe(...this.camera.pointAt(x, y));
      if (!press || (!press.dragged && Math.hypot(x - press.x, y - press.y) < dragThreshold)) return;
      this.camera.pan(x - press.x, y - press.y);
      press = { x, y, dragged: true };
      this.redraw();
    };
    this.canvas.onpointerup = (event) => {
      if (press && !press.dragged) this.click(...this.camera.pointAt(event.offsetX, event.offsetY));
      press = undefined;
    };
    this.canvas.onpointerleave = () => this.readout.replaceChildren();
    this.canvas.onwheel = (event) => {
      event.preventDefault();
      this.zoom(Math.exp(-event.deltaY / 400), event.offsetX, event.offsetY);
    };
  }

  private click(x: number, z: number): void {
    if (!this.scene) return;
    if (this.picking) this.picking(this.scene.layout.name, [x, z]);
    else this.onSelected(this.scene.dots.nearest(x, z, clickReach / this.camera.scale));
    this.stopPicking();
  }

  private describe(x: number, z: number): void {
    const cell = this.scene?.cells.at(x, z);
    if (!cell) return;
    const holds = `${cell.players} players, ${cell.entities} entities, ${cell.awake} awake, load ${count(cell.load)}`;
    this.readout.textContent = `x ${x.toFixed(1)}, z ${z.toFixed(1)} · this cell: ${holds}`;
  }

  private redraw(): void {
    if (this.drawing) return;
    this.drawing = true;
    requestAnimationFrame(() => {
      this.drawing = false;
      if (this.scene) this.draw({ ...this.scene, selected: this.selected, cluster: this.cluster });
    });
  }

  private draw(scene: Scene): void {
    const context = prepare(this.canvas);
    const load: Layer[] = this.showLoad.checked ? [drawLoad] : [];
    for (const layer of [drawTerrain, ...load, drawPlaces, drawEntities, drawRegions, drawSelection]) {
      context.save();
      layer(context, this.camera, scene);
      context.restore();
    }
  }
}
