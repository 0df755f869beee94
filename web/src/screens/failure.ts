import { t } from "../i18n/index.js";
import { button, h } from "../ui/dom.js";
import { emblem } from "./card.js";
import type { Screen } from "./screen.js";

/** Says what happened in the player's language, with the technical cause below it. */
export function failureScreen(what: string, cause: string, retry: () => void, toTitle?: () => void): Screen {
  const buttons = h(
    "div",
    "row",
    button("primary", retry, t("retry")),
    toTitle && button("secondary", toTitle, t("toTitle")),
  );
  const message = Object.assign(h("p", "", what), { role: "alert" });
  return {
    element: h("main", "curtain failure", emblem(), h("h1", "", t("failed")), message, h("small", "", cause), buttons),
  };
}
