/** How the last frames went. */
export class FrameStats {
  frames = 0;
  framesPerSecond = 0;
  /** The script time of a frame, smoothed, and that of the very last one. */
  scriptMs = 0;
  lastScriptMs = 0;
  drawCalls = 0;

  record(seconds: number, scriptMs: number, drawCalls: number): void {
    this.frames++;
    this.framesPerSecond += (1 / Math.max(seconds, 0.001) - this.framesPerSecond) * Math.min(1, seconds * 2);
    this.scriptMs += (scriptMs - this.scriptMs) * 0.1;
    this.lastScriptMs = scriptMs;
    this.drawCalls = drawCalls;
  }
}
