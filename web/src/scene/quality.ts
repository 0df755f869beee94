export interface Quality {
  name: "high" | "low";
  shadows: boolean;
  /** Multisampling, clouds, tufts of grass, and patterns on the ground. */
  detail: boolean;
  /** In metres. */
  viewDistance: number;
  /** The most pixels that a frame may have; a larger window is drawn smaller and stretched. */
  pixels: number;
  /** Whether fewer pixels are drawn when frames are slow. It is off when the player chose the quality. */
  adaptive?: boolean;
}

export const QUALITIES: Record<Quality["name"], Quality> = {
  high: { name: "high", shadows: true, detail: true, viewDistance: 150, pixels: 3_700_000 },
  low: { name: "low", shadows: false, detail: false, viewDistance: 70, pixels: 420_000 },
};

/** What the address (`?quality=low`) or the player asked for; otherwise low only without a graphics card. */
export function chooseQuality(saved: string | null): Quality {
  const wanted = new URLSearchParams(location.search).get("quality") ?? saved;
  if (wanted === "high" || wanted === "low") return QUALITIES[wanted];
  return { ...(rendersInSoftware() ? QUALITIES.low : QUALITIES.high), adaptive: true };
}

function rendersInSoftware(): boolean {
  const gl = document.createElement("canvas").getContext("webgl2");
  const names = gl?.getExtension("WEBGL_debug_renderer_info");
  const renderer = names ? String(gl?.getParameter(names.UNMASKED_RENDERER_WEBGL)) : "";
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return /swiftshader|llvmpipe|software|basic render/i.test(renderer);
}
