import { type Angle, bearing, TURN, type Vec } from "./geom.js";
import { ConnectionError } from "./net/connection.js";
import type { Latency } from "./net/delay.js";
import type { Pilot } from "./self/pilot.js";
import { Session } from "./session.js";
import * as commands from "./wire/commands.js";

/** Where a skill goes. Whatever is left out follows from the rest: the present target, and the way to it. */
export interface Aim {
  target?: number;
  point?: Vec;
  facing?: Angle;
}

const FLUSH_MS = 25;

const closedByUser = () => new ConnectionError("left", "the client was closed");

/** A player's connection to a world. Commands are dropped while it is not `ready`, apart from a held walk. */
export class Client extends Session {
  private flusher: ReturnType<typeof setInterval> | undefined;

  /** Joins the world. It resolves on the first `ready`, and rejects with a `ConnectionError`. */
  connect(): Promise<void> {
    if (this.flusher !== undefined) throw new Error("a Client connects once: make a new one");
    if (this.status === "closed") return Promise.reject(closedByUser());
    // Inputs that the rate limit held back go out on time, however slow the frames are.
    this.flusher = setInterval(() => this.steer(), FLUSH_MS);
    return new Promise((resolve, reject) => {
      this.on("ready", resolve);
      this.on("closed", (error) => {
        clearInterval(this.flusher);
        reject(error);
      });
      this.connection.open();
    });
  }

  /** Takes the character out of the world. With `stay`, it waits there a while for a client with `resumeToken`. */
  close({ stay = false } = {}): void {
    if (this.status !== "closed") this.connection.close(closedByUser(), !stay);
  }

  /** Give this as the `token` of a new client to take over the same character, a guest too. */
  get resumeToken(): string {
    return this.connection.resumeToken;
  }

  /** The bytes of all messages so far. */
  get traffic(): { received: number; sent: number } {
    return { received: this.connection.bytesReceived, sent: this.connection.bytesSent };
  }

  get latency(): Latency {
    return this.connection.latency;
  }

  set latency(latency: Latency) {
    this.connection.latency = latency;
    this.connection.remeasure();
  }

  /** Walks until told otherwise. Calling it every frame is fine: only changes are sent. */
  walk(heading: Angle, facing: Angle = heading): void {
    Object.assign(this.intent, { walk: true, heading: heading & (TURN - 1), facing: facing & (TURN - 1) });
    this.steer();
  }

  /** Ends a `walk` or a `moveTo`. */
  stop(): void {
    this.intent.walk = false;
    this.steer((pilot) => pilot.interruptRoute());
  }

  face(facing: Angle): void {
    this.intent.facing = facing & (TURN - 1);
    this.steer();
  }

  jump(): void {
    this.steer((pilot) => pilot.jump());
  }

  /** Has the server find a path and walk it. */
  moveTo(destination: Vec): void {
    this.steer((pilot) => pilot.moveTo(destination));
  }

  /** Casts at the world as the last `update` drew it. */
  cast(skill: number, aim: Aim = {}): void {
    const { self } = this;
    if (!self) return;
    const viewTick = Math.max(this.drawnTick, 0);
    const target = aim.target ?? self.target;
    const toward = aim.point ?? (target === self.id ? undefined : this.entities.get(target)?.drawn);
    const facing = aim.facing ?? (toward ? bearing(self.drawn, toward) : self.drawn.facing);
    // A shape around the caster starts from where the caster is drawn, which the server checks against its track.
    const point = this.catalog?.skills.get(skill)?.aim === "self" ? self.drawn : (toward ?? self.drawn);
    this.steer((pilot) => {
      this.connection.send(commands.cast({ skill, tick: pilot.stamp, viewTick, facing, target, point }));
      pilot.turnedByCast(facing);
    });
  }

  /** Chooses a target; 0 clears it. */
  target(entity: number): void {
    this.connection.send(commands.target(entity));
  }

  /** Starts or stops auto-attacking the target. */
  attack(on: boolean): void {
    this.connection.send(commands.attack(on));
  }

  loot(drop: number): void {
    this.connection.send(commands.loot(drop));
  }

  useItem(slot: number): void {
    this.connection.send(commands.useItem(slot));
  }

  discard(slot: number): void {
    this.connection.send(commands.discard(slot));
  }

  chat(text: string): void {
    this.connection.send(commands.chat(text));
  }

  /** Sends one of a game's own commands. */
  custom(key: number, data: Uint8Array): void {
    this.connection.send(commands.custom(key, data));
  }

  private steer(action?: (pilot: Pilot) => void): void {
    if (!this.pilot) return;
    this.clock.advance(performance.now());
    action?.(this.pilot);
    this.pilot.flush();
  }
}
