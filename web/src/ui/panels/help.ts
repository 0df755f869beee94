import { type TextKey, t } from "../../i18n/index.js";
import { h } from "../dom.js";
import { WindowPanel } from "../panel.js";

type Row = [keys: string[], meaning: TextKey];

const KEYS: Row[] = [
  [["W", "A", "S", "D"], "help.walk"],
  [[t("key.space")], "jump"],
  [[t("key.drag"), t("key.wheel")], "help.look"],
  [[t("key.click")], "help.click"],
  [["Tab"], "help.target"],
  [["Q"], "attack"],
  [["1–9"], "help.skill"],
  [["F"], "loot"],
  [["B"], "bag"],
  [["C"], "character"],
  [["Enter"], "chat"],
  [["G"], "debug"],
  [["Esc"], "help.cancel"],
];

const TOUCHES: Row[] = [
  [[t("key.stick")], "help.walk"],
  [[t("key.drag"), t("key.pinch")], "help.look"],
  [[t("key.tap")], "help.click"],
  [[t("key.skill")], "help.skill"],
];

function list(className: string, rows: Row[]): HTMLElement {
  return h(
    "dl",
    className,
    ...rows.flatMap(([keys, meaning]) => [
      h("dt", "", ...keys.map((key) => h("kbd", "", key))),
      h("dd", "", t(meaning)),
    ]),
  );
}

export class Help extends WindowPanel {
  constructor() {
    super("help", t("help"));
    this.body.append(list("keys-only", KEYS), list("touch-only", TOUCHES));
  }
}
