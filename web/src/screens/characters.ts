import type { Character } from "ninegrid";
import { nameOf, t } from "../i18n/index.js";
import { SKINS } from "../scene/models/index.js";
import { saveIdentity } from "../settings.js";
import { button, choice, field, h, labelled } from "../ui/dom.js";
import { roleTile } from "../ui/icons.js";
import { cardScreen, rolePicker } from "./card.js";
import type { Lobby, Screen } from "./screen.js";

/** An account's characters, or the making of its first. */
export async function charactersScreen(lobby: Lobby, token: string, preferred?: string): Promise<Screen> {
  const { app, catalog, showcase } = lobby;
  const characters = await app.api.characters(token);
  saveIdentity({ token });
  if (characters.length === 0) return creationScreen(lobby, token, () => app.lobby());
  let chosen = characters.find(({ name }) => name === preferred) ?? characters[0];
  const rows = characters.map((character): [Character, HTMLButtonElement] => {
    const summary = h("small", "", `${t("level", character.level)} ${nameOf(catalog.roles.get(character.role))}`);
    return [character, h("button", "", roleTile(character.role), h("span", "", h("b", "", character.name), summary))];
  });
  showcase.present(chosen);
  return cardScreen(
    lobby,
    () => app.play({ token, name: chosen.name }),
    h("h2", "", t("chooseCharacter")),
    choice("characters", rows, chosen, (character) => {
      chosen = character;
      showcase.present(character);
    }),
    h("button", "primary", t("enterWorld")),
    button("secondary", () => app.show(creationScreen(lobby, token, () => app.lobby(token))), t("newCharacter")),
    button("plain", () => app.lobby(), t("signOut")),
  );
}

function creationScreen(lobby: Lobby, token: string, back: () => void): Screen {
  const { app, catalog, showcase } = lobby;
  const look = { role: [...catalog.roles.keys()][0] ?? 0, race: 0, gender: 0 };
  const change = (part: keyof typeof look) => (value: number) =>
    showcase.present(Object.assign(look, { [part]: value }));
  const [nameField, name] = field(t("name"), { required: true, autocomplete: "off" });
  const skins = SKINS.map((skin, race): [number, HTMLButtonElement] => {
    const swatch = labelled(t("race", race + 1), h("button", ""));
    swatch.style.background = `#${skin.toString(16)}`;
    return [race, swatch];
  });
  const genders = ([0, 1] as const).map((gender): [number, HTMLButtonElement] => [
    gender,
    h("button", "", t(`gender${gender}`)),
  ]);
  showcase.present(look);
  return cardScreen(
    lobby,
    async () => {
      const created = await app.api.createCharacter(token, { ...look, name: name.value.trim() });
      app.show(await charactersScreen(lobby, token, created.name));
    },
    h("h2", "", t("newCharacter")),
    rolePicker(lobby, look.role, change("role")),
    choice("skins", skins, look.race, change("race")),
    choice("segments", genders, look.gender, change("gender")),
    nameField,
    h("div", "row", button("secondary", back, t("back")), h("button", "primary", t("create"))),
  );
}
