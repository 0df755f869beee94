type Child = Node | string | false;

/** Makes an element. Strings become text nodes, never markup. */
export function el<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]> | string = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  Object.assign(element, typeof properties === "string" ? { className: properties } : properties);
  element.append(...children.filter((child) => child !== false));
  return element;
}

export function button(label: string, onclick: () => void, className = ""): HTMLButtonElement {
  return el("button", { type: "button", className, onclick }, label);
}

export function swatch(colour: string, label: string): HTMLElement {
  const dot = el("i", "swatch");
  dot.style.background = colour;
  return el("span", "key", dot, label);
}

export function meter(value: number, most: number, className: string): HTMLElement {
  return el("progress", { value, max: Math.max(most, 1), className, title: `${value} of ${most}` });
}

export function count(n: number): string {
  return n.toLocaleString("en");
}

/** Sizes a canvas to its box, and gives a cleared context in CSS pixels. */
export function prepare(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
  canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
  const context = canvas.getContext("2d");
  if (!context) throw new Error("this browser has no 2D canvas");
  context.scale(devicePixelRatio, devicePixelRatio);
  context.font = "11px system-ui, sans-serif";
  return context;
}

export function toast(text: string, failed = false): void {
  document.querySelector(".toast")?.remove();
  const note = el("div", { className: failed ? "toast failed" : "toast", role: "status" }, text);
  document.body.append(note);
  setTimeout(() => note.remove(), failed ? 12_000 : 4000);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Asks for some lines of text, keyed as their labels are. It gives undefined if the user cancels. */
export function ask<K extends string>(
  title: string,
  verb: string,
  labels: Record<K, string>,
): Promise<Record<K, string> | undefined> {
  const fields = Object.entries<string>(labels).map(([name, label]) =>
    el("label", {}, label, el("input", { name, autocomplete: "off" })),
  );
  const cancel = button("Cancel", () => dialog.close());
  const confirm = el("button", { value: "yes", className: "primary" }, verb);
  const form = el("form", { method: "dialog" }, el("h2", {}, title), ...fields, el("div", "row end", cancel, confirm));
  const dialog = el("dialog", {}, form);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      const answers = Object.fromEntries(new FormData(form)) as Record<K, string>;
      resolve(dialog.returnValue === "yes" ? answers : undefined);
      dialog.remove();
    };
  });
}
