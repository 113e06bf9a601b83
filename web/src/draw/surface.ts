// Measuring a canvas on its page.
import { longestSide } from "./image.js";
import type { Rectangle, Resolution } from "./viewport.js";

/** A canvas whose size is up to CSS, and whose pixels should be the screen's. */
export class Surface {
  readonly #canvas: HTMLCanvasElement;
  readonly #observer: ResizeObserver;
  readonly #naturalWidth: number;
  #snapped: ResizeObserverSize | undefined;

  constructor(canvas: HTMLCanvasElement, onResize: () => void) {
    this.#canvas = canvas;
    this.#naturalWidth = canvas.width;
    freezeNaturalSize(canvas);
    this.#observer = new ResizeObserver(([entry]) => {
      const sizes: readonly ResizeObserverSize[] | undefined = entry?.devicePixelContentBoxSize;
      this.#snapped = sizes?.[0];
      onResize();
    });
    const exact = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    this.#observer.observe(canvas, { box: exact ? "device-pixel-content-box" : "content-box" });
  }

  /** The picture's place before any CSS transform, where a positioned sibling would be put. */
  get layoutBox(): Rectangle {
    const { content } = measure(this.#canvas);
    const { offsetLeft, offsetTop } = this.#canvas;
    return { ...content, x: offsetLeft + content.x, y: offsetTop + content.y };
  }

  /** The picture's place in the window, in the coordinates of pointer events. */
  get clientBox(): Rectangle {
    const { content, width, height } = measure(this.#canvas);
    const shown = this.#canvas.getBoundingClientRect();
    const [zoomX, zoomY] = [shown.width / width || 0, shown.height / height || 0];
    return {
      x: shown.x + content.x * zoomX,
      y: shown.y + content.y * zoomY,
      width: content.width * zoomX,
      height: content.height * zoomY,
    };
  }

  /** The buffer that the canvas needs now, or nothing while it is hidden. */
  get resolution(): Resolution | undefined {
    this.#holdOpen();
    const box = this.clientBox;
    const ratio = Math.min(devicePixelRatio, longestSide / Math.max(box.width, box.height));
    const width = wholePixels(box.width * ratio, this.#snapped?.inlineSize);
    const height = wholePixels(box.height * ratio, this.#snapped?.blockSize);
    return width > 0 && height > 0 ? { width, height, ratio } : undefined;
  }

  /** Lays another canvas exactly over this one, which still takes the pointer. */
  cover(other: HTMLCanvasElement): void {
    if (this.#canvas.nextSibling !== other) this.#canvas.after(other);
    const { x, y, width, height } = this.layoutBox;
    const { position, zIndex } = getComputedStyle(this.#canvas);
    other.style.cssText = `all: initial; pointer-events: none; transform-origin: 0 0;
      position: ${position === "fixed" ? "fixed" : "absolute"}; z-index: ${zIndex};
      left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
    // What is left to make up is the canvas's own transform, measured in this one's pixels.
    const [wanted, found] = [this.clientBox, other.getBoundingClientRect()];
    const shiftX = ((wanted.x - found.x) / found.width) * 100;
    const shiftY = ((wanted.y - found.y) / found.height) * 100;
    other.style.translate = `${shiftX}% ${shiftY}%`;
    other.style.scale = `${wanted.width / found.width} ${wanted.height / found.height}`;
  }

  dispose(): void {
    this.#observer.disconnect();
  }

  /** Safari 16 lacks `contain-intrinsic-size`, so there a canvas that CSS does not size collapses. */
  #holdOpen(): void {
    if (CSS.supports("contain-intrinsic-size", "1px")) return;
    if (getComputedStyle(this.#canvas).width !== "0px") return;
    this.#canvas.style.width = `${this.#naturalWidth}px`;
  }
}

/**
 * Only the browser knows which way it rounded a size. Its figure ignores transforms and emulated
 * screens, though, so it counts only when it is a rounding of ours.
 */
function wholePixels(estimate: number, snapped = NaN): number {
  return Math.abs(snapped - estimate) < 1 ? snapped : Math.round(estimate);
}

/** A canvas that CSS does not size is as large as its buffer, and each would enlarge the other. */
function freezeNaturalSize(canvas: HTMLCanvasElement): void {
  const { width, height, style } = canvas;
  if (style.contain.includes("size")) return;
  style.contain = "size";
  style.containIntrinsicSize = `${width}px ${height}px`;
  if (!/^\d/.test(getComputedStyle(canvas).aspectRatio)) style.aspectRatio = `${width} / ${height}`;
}

/** The size of an element's border box, and where its content lies in that. */
function measure(element: HTMLElement): { width: number; height: number; content: Rectangle } {
  const style = getComputedStyle(element);
  const length = (property: string) => parseFloat(style.getPropertyValue(property)) || 0;
  const inset = (side: string) => length(`border-${side}-width`) + length(`padding-${side}`);
  const [x, y] = [inset("left"), inset("top")];
  const [insetX, insetY] = [x + inset("right"), y + inset("bottom")];
  const included = style.boxSizing === "border-box";
  const width = length("width") + (included ? 0 : insetX);
  const height = length("height") + (included ? 0 : insetY);
  return { width, height, content: { x, y, width: width - insetX, height: height - insetY } };
}
