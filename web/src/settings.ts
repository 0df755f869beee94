import type { Credentials } from "ninegrid";

type Setting = "language" | "quality" | "helped";

/** Who is playing in this tab. It is kept per tab, so a reload resumes and a new tab is someone else. */
export interface Identity extends Credentials {
  resume?: string;
}

// Browsers that block storage throw on any access; the game then simply forgets.
function attempt<Result>(use: () => Result): Result | null {
  try {
    return use();
  } catch {
    return null;
  }
}

export const setting = (name: Setting): string | null => attempt(() => localStorage.getItem(`ninegrid.${name}`));

export function saveSetting(name: Setting, value: string): void {
  attempt(() => localStorage.setItem(`ninegrid.${name}`, value));
}

export const savedIdentity = (): Identity | null =>
  attempt(() => JSON.parse(sessionStorage.getItem("ninegrid.identity") ?? "null"));

export function saveIdentity(identity: Identity | null): void {
  attempt(() => sessionStorage.setItem("ninegrid.identity", JSON.stringify(identity)));
}
