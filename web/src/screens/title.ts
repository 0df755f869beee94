import { t } from "../i18n/index.js";
import { button, field, h } from "../ui/dom.js";
import { accountScreen } from "./account.js";
import { cardScreen, emblem, rolePicker } from "./card.js";
import type { Lobby, Screen } from "./screen.js";

const random = (below: number) => Math.floor(Math.random() * below);

export function titleScreen(lobby: Lobby): Screen {
  const { app, info, catalog, showcase } = lobby;
  const look = { role: [...catalog.roles.keys()][0] ?? 0, race: random(5), gender: random(2) };
  const [nameField, name] = field(t("guestName"), { maxLength: 16, autocomplete: "off" });
  const signIn = () => app.show(accountScreen(lobby));
  const roles = rolePicker(lobby, look.role, (role) => showcase.present(Object.assign(look, { role })));
  showcase.present(look);
  return cardScreen(
    lobby,
    () => app.play({ ...look, name: name.value.trim() }),
    h(
      "header",
      "",
      emblem(),
      h(
        "div",
        "",
        h("h1", "", info.name || "ninegrid"),
        h("small", "", info.players > 0 ? t("online", info.players) : t("tagline")),
      ),
    ),
    info.guests && roles,
    info.guests && nameField,
    info.guests && h("button", "primary", t("playAsGuest")),
    button(info.guests ? "secondary" : "primary", signIn, t("signIn")),
  );
}
