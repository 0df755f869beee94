import type { Cluster, ClusterNode } from "./api.js";
import { el, swatch } from "./dom.js";
import { colourOf, loadOf } from "./map/regions.js";

/** The world nodes of a cluster. It is hidden for a single process. */
export class Nodes {
  private readonly list = el("div", "list");
  private readonly note = el("p", "faint");
  readonly element = el(
    "section",
    { className: "card nodes", hidden: true },
    el("h2", {}, "Nodes"),
    this.list,
    this.note,
  );

  update(cluster: Cluster | undefined): void {
    this.element.hidden = !cluster;
    if (!cluster) return;
    this.list.replaceChildren(...cluster.nodes.map(row));
    const scope = cluster.nodes.some((node) => node.self)
      ? "The entities and ticks on this page are this node's."
      : "This is a gateway: entities and ticks are on each node's own page.";
    this.note.textContent = cluster.recovering ? "A node has gone, and its regions are being taken over." : scope;
  }
}

function row(node: ClusterNode): HTMLElement {
  const name = `${node.name}${node.self ? " (this one)" : ""}${node.draining ? ", draining" : ""}`;
  return el("div", "line", swatch(colourOf(node), name), el("span", "faint", `epoch ${node.epoch} · ${loadOf(node)}`));
}
