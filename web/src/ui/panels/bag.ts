import type { Client, Stack } from "ninegrid";
import { localised, nameOf, t } from "../../i18n/index.js";
import { button, fill, h, labelled } from "../dom.js";
import { itemTile } from "../icons.js";
import { WindowPanel } from "../panel.js";

export class Bag extends WindowPanel {
  private chosen = -1;
  private drawn: { bag: readonly Stack[]; coin: number } | undefined;

  constructor(private readonly client: Client) {
    super("bag", t("bag"));
    client.on("catalog", () => this.draw());
  }

  override update(): void {
    if (this.visible && (this.drawn?.bag !== this.client.bag || this.drawn.coin !== this.client.sheet.coin))
      this.draw();
  }

  private draw(): void {
    const { bag, sheet } = this.client;
    this.drawn = { bag, coin: sheet.coin };
    const slots = bag.map((stack, slot) => (stack.item === 0 ? h("div", "slot") : this.slot(stack, slot)));
    fill(this.body, h("div", "grid", ...slots), this.details(), h("footer", "coin", t("coin", sheet.coin)));
  }

  private slot({ item: id, count }: Stack, slot: number): HTMLElement {
    const item = this.client.catalog?.items.get(id);
    const choose = () => {
      this.chosen = slot;
      this.draw();
    };
    const element = button(
      `slot ${slot === this.chosen ? "active" : ""}`,
      choose,
      itemTile(item),
      count > 1 && h("b", "count", String(count)),
    );
    element.title = nameOf(item);
    return labelled(`${nameOf(item)} × ${count}`, element);
  }

  private details(): HTMLElement {
    const { client, chosen } = this;
    const item = client.catalog?.items.get(client.bag[chosen]?.item);
    if (!item) return h("div", "item", h("small", "", t("bagHint")));
    const use = item.usable && button("primary", () => client.useItem(chosen), t("use"));
    const discard = button("secondary", () => client.discard(chosen), t("discard"));
    return h(
      "div",
      "item",
      h("h3", "", nameOf(item)),
      h("small", "", localised(item.description)),
      h("div", "row", use, discard),
    );
  }
}
