import { h } from "../ui/dom.js";
import { Panel } from "../ui/panel.js";

const DEAD_ZONE = 0.25;

/** The on-screen stick, for touch. */
export class Stick extends Panel {
  forward = 0;
  right = 0;
  private readonly knob = h("i", "");

  constructor() {
    super("stick touch-only");
    const { element } = this;
    element.append(this.knob);
    element.onpointerdown = (event) => {
      element.setPointerCapture(event.pointerId);
      this.follow(event);
    };
    element.onpointermove = (event) => element.hasPointerCapture(event.pointerId) && this.follow(event);
    element.onpointerup = element.onpointercancel = () => this.set(0, 0);
  }

  private follow({ clientX, clientY }: PointerEvent): void {
    const { left, top, width } = this.element.getBoundingClientRect();
    const [x, y] = [((clientX - left) / width) * 2 - 1, ((clientY - top) / width) * 2 - 1];
    const length = Math.max(1, Math.hypot(x, y));
    this.set(x / length, y / length);
  }

  private set(x: number, y: number): void {
    [this.right, this.forward] = Math.hypot(x, y) < DEAD_ZONE ? [0, 0] : [x, -y];
    this.knob.style.translate = `${x * 70}% ${y * 70}%`;
  }
}
