import type { Client } from "ninegrid";
import { nameOf, t } from "../../i18n/index.js";
import { h, labelled } from "../dom.js";
import { Panel } from "../panel.js";

const KEPT_LINES = 60;

export class Chat extends Panel {
  private readonly log = h("div", "log");
  private readonly input = labelled(t("chat"), h("input", ""));

  constructor(private readonly client: Client) {
    super("chat");
    const { input } = this;
    const form = h("form", "", input);
    Object.assign(input, { type: "text", placeholder: t("chatHint"), autocomplete: "off", enterKeyHint: "send" });
    input.onkeydown = (event) => {
      if (event.key === "Escape") input.blur();
    };
    form.onsubmit = (event) => {
      event.preventDefault();
      if (input.value.trim()) client.chat(input.value.trim());
      input.value = "";
      input.blur();
    };
    input.onfocus = () => (input.maxLength = Math.min(client.catalog?.chatLength || 200, 1000));
    this.log.role = "log";
    this.element.append(this.log, form);
    client.on("chat", ({ name, text }) => this.add(h("p", "", h("bdi", "speaker", name), " ", h("bdi", "", text))));
    client.on("notice", ({ text }) => this.add(h("p", "system", text)));
    client.on("looted", ({ subject, amount }) => this.add(h("p", "gain", t("looted", this.describe(subject, amount)))));
  }

  open(): void {
    this.input.focus();
  }

  private describe(item: number, count: number): string {
    return item === 0 ? t("coin", count) : `${nameOf(this.client.catalog?.items.get(item))} × ${count}`;
  }

  private add(line: HTMLElement): void {
    this.log.append(line);
    if (this.log.childElementCount > KEPT_LINES) this.log.firstElementChild?.remove();
    this.log.scrollTop = this.log.scrollHeight;
  }
}
