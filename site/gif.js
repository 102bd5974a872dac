// Writes an animation a frame at a time. It loads when the first is asked for.
import { applyPalette, GIFEncoder, quantize } from "./third_party/gifenc.js";

let encoder = GIFEncoder();
/** @type {Uint32Array | undefined} */
let before;

/**
 * Pixels that the frame before has already are left clear, which makes the file several times smaller.
 * @param {OffscreenCanvas} canvas
 * @param {number} delay in milliseconds
 * @param {boolean} first
 */
export function add(canvas, delay, first) {
  if (first) [encoder, before] = [GIFEncoder(), undefined];
  const { width, height } = canvas;
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.resetTransform();
  Object.assign(context, { globalCompositeOperation: "destination-over", fillStyle: "#fffdf8" });
  context.fillRect(0, 0, width, height);

  const { data } = context.getImageData(0, 0, width, height);
  const pixels = new Uint32Array(data.buffer);
  const changed = pixels.filter((pixel, i) => i === 0 || pixel !== before?.[i]);
  const palette = quantize(new Uint8Array(changed.buffer), 255);
  const picks = applyPalette(new Uint8Array(changed.buffer), palette);
  const clear = palette.push([0, 0, 0]) - 1;
  const indexed = new Uint8Array(pixels.length).fill(clear);
  for (let i = 0, next = 0; i < pixels.length; i++) {
    if (i === 0 || pixels[i] !== before?.[i]) indexed[i] = picks[next++] ?? clear;
  }
  encoder.writeFrame(indexed, width, height, {
    palette,
    delay,
    transparent: true,
    transparentIndex: clear,
    dispose: 1,
  });
  before = pixels;
}

export function finish() {
  encoder.finish();
  return encoder.bytes();
}
