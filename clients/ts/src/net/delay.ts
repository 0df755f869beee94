/** Added delay, for trying a game on a poor connection. */
export interface Latency {
  roundTripMs: number;
  /** Each round trip varies by up to this much either way. */
  jitterMs: number;
}

/** One direction of a delayed connection. Like TCP, it never reorders. */
export class DelayLine {
  private readonly waiting: { dueMs: number; deliver: () => void }[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  push({ roundTripMs, jitterMs }: Latency, deliver: () => void): void {
    const delayMs = (roundTripMs + (Math.random() * 2 - 1) * jitterMs) / 2;
    this.waiting.push({ dueMs: performance.now() + delayMs, deliver });
    this.drain();
  }

  clear(): void {
    clearTimeout(this.timer);
    this.waiting.length = 0;
  }

  private drain(): void {
    clearTimeout(this.timer);
    while (this.waiting.length > 0 && this.waiting[0].dueMs <= performance.now()) this.waiting.shift()?.deliver();
    if (this.waiting.length > 0) this.timer = setTimeout(() => this.drain(), this.waiting[0].dueMs - performance.now());
  }
}
