import { type Api, runsWorld, type Status } from "./api.js";
import { ask, button, count, el } from "./dom.js";

const fullSpeedMillis = 50;

interface Reloaded {
  reloaded: boolean;
  changed: string[];
  needs_restart: string[];
}

export class Header {
  private readonly title = el("span");
  private readonly figures = el("div", "figures");
  private readonly reload: HTMLElement;
  private last?: { at: number; sent: number };
  readonly element: HTMLElement;

  constructor(private readonly api: Api) {
    this.reload = button("Reload tables", () => api.act("reload", {}, describeReload));
    this.element = el(
      "header",
      {},
      el("h1", {}, el("img", { src: "icon.svg", alt: "" }), this.title),
      this.figures,
      el(
        "div",
        "row",
        button("Announce", () => this.announce()),
        this.reload,
      ),
    );
  }

  update(status: Status): void {
    const now = { at: performance.now(), sent: status.sent_bytes };
    const kilobytesPerSecond = this.last ? Math.max(now.sent - this.last.sent, 0) / (now.at - this.last.at) : 0;
    this.last = now;
    this.reload.hidden = status.cluster !== undefined;
    this.title.textContent = status.name;
    document.title = `${status.name} · ninegrid admin`;
    const saving = status.store_problem
      ? figure("Saves", "failing", "bad")
      : figure("Save lag", `${status.save_lag_s.toFixed(1)} s`);
    saving.title = status.store_problem;
    this.figures.replaceChildren(
      ...(runsWorld(status) ? worldFigures(status) : clusterFigures(status)),
      figure("Traffic out", `${count(Math.round(kilobytesPerSecond))} kB/s`),
      saving,
      figure("Journal", status.journal, { off: "faint", recording: "good", failing: "bad" }[status.journal]),
    );
  }

  private async announce(): Promise<void> {
    const request = await ask("Announce to every player", "Send", { text: "Text" });
    if (request) await this.api.act("announce", request, () => "Announced.");
  }
}

function worldFigures(status: Status): HTMLElement[] {
  const speed = fullSpeedMillis / status.tick_period_ms;
  const sends = 1000 / status.tick_period_ms / status.ticks_per_send;
  return [
    figure("Players", count(status.players)),
    figure("Entities", count(status.entities)),
    figure("Awake", count(status.awake)),
    figure("Game speed", `${Math.round(speed * 100)}%`, speed < 1 ? "bad" : ""),
    figure("Sends", `${Number(sends.toFixed(1))}/s`),
  ];
}

function clusterFigures(status: Status): HTMLElement[] {
  const nodes = status.cluster?.nodes.filter((node) => !node.silent) ?? [];
  return [
    figure("Players", count(nodes.reduce((sum, node) => sum + node.players, 0))),
    figure("Entities", count(nodes.reduce((sum, node) => sum + node.entities, 0))),
    figure("World nodes", count(nodes.length), nodes.length === 0 ? "bad" : ""),
  ];
}

function figure(name: string, value: string, tone = ""): HTMLElement {
  return el("div", "figure", el("span", "faint", name), el("b", tone, value));
}

function describeReload(answer: Reloaded): string {
  const done = answer.reloaded ? `Reloaded ${answer.changed.join(", ")}.` : "The running tables are up to date.";
  return answer.needs_restart.length > 0 ? `${done} Needs a restart: ${answer.needs_restart.join(", ")}.` : done;
}
