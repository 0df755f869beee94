import { t } from "../i18n/index.js";
import { button, h, labelled } from "./dom.js";
import { icon } from "./icons.js";

/** A piece of the interface that can be shown and hidden. */
export class Panel {
  readonly element: HTMLElement;

  constructor(className: string) {
    this.element = h("section", className);
  }

  get visible(): boolean {
    return !this.element.hidden;
  }

  set visible(visible: boolean) {
    if (visible !== this.visible) this.element.hidden = !visible;
  }

  /** Runs once a frame, shown or not. */
  update(): void {}
}

/** A panel with a title, which the player opens and closes. */
export class WindowPanel extends Panel {
  protected readonly body = h("div", "body");

  constructor(className: string, title: string) {
    super(`window glass ${className}`);
    const close = labelled(
      t("close"),
      button("plain", () => (this.visible = false), icon("close")),
    );
    this.element.append(h("header", "", h("h2", "", title), close), this.body);
    this.element.role = "dialog";
    this.element.ariaLabel = title;
    this.visible = false;
  }
}

/** Holds the panels. Windows stack: the last one opened or touched is on top, and closes first. */
export class Panels {
  readonly element = h("div", "hud");
  private readonly all: Panel[] = [];
  private stack: WindowPanel[] = [];

  add<Added extends Panel>(panel: Added): Added {
    this.all.push(panel);
    this.element.append(panel.element);
    if (panel instanceof WindowPanel) panel.element.addEventListener("pointerdown", () => this.raise(panel));
    return panel;
  }

  toggle(panel: WindowPanel): void {
    panel.visible = !panel.visible;
    this.raise(panel);
  }

  /** Reports whether there was a window to close. */
  closeTop(): boolean {
    const top = this.stack.findLast((panel) => panel.visible);
    if (top) top.visible = false;
    return top !== undefined;
  }

  update(): void {
    for (const panel of this.all) panel.update();
  }

  private raise(panel: WindowPanel): void {
    this.stack = [...this.stack.filter((other) => other !== panel), panel];
    for (const [depth, { element }] of this.stack.entries()) element.style.zIndex = String(10 + depth);
  }
}
