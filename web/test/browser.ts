import { execFileSync } from "node:child_process";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import type { Game } from "../src/game/game.js";

declare global {
  /** The page's handle for its console. */
  const ninegrid: Game;
}

export const PHONE = { viewport: { width: 390, height: 760 }, isMobile: true, hasTouch: true };

export function launch(): Promise<Browser> {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({
    executablePath,
    args: [
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      "--disable-gpu-compositing",
      "--disable-accelerated-2d-canvas",
    ],
  });
}

/** Opens a tab of its own browser profile, and collects what goes wrong in it. */
export async function openPage(
  browser: Browser,
  options: BrowserContextOptions = {},
): Promise<{ page: Page; problems: string[] }> {
  const context = await browser.newContext({ viewport: { width: 640, height: 400 }, locale: "en", ...options });
  context.setDefaultTimeout(90_000);
  const page = await context.newPage();
  const problems: string[] = [];
  page.on("pageerror", (error) => problems.push(error.stack ?? error.message));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  return { page, problems };
}

export async function inWorld(page: Page): Promise<void> {
  await page.locator(".hud").waitFor();
}

export async function playAsGuest(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await page.locator("button.primary").click();
  await inWorld(page);
}
