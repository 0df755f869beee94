import type { Api, Catalog, ServerInfo } from "ninegrid";
import type { Showcase } from "../scene/showcase.js";
import type { Stage } from "../scene/stage.js";
import type { Identity } from "../settings.js";

/** One thing that fills the window. */
export interface Screen {
  element: HTMLElement;
  frame?(seconds: number): void;
  leave?(): void;
}

/** How screens lead to one another. */
export interface Navigator {
  readonly stage: Stage;
  readonly api: Api;
  show(screen: Screen): void;
  /** Goes to the title, or to an account's characters. */
  lobby(token?: string): void;
  play(identity: Identity): void;
}

/** What the screens before the game share. */
export interface Lobby {
  app: Navigator;
  info: ServerInfo;
  catalog: Catalog;
  showcase: Showcase;
}
