import { signal } from "@preact/signals";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** A number that eases from 0 to 1. Whatever is painted from it repaints as it goes. */
export class Tween {
  readonly progress = signal(1);
  private request = 0;

  start(milliseconds: number): void {
    cancelAnimationFrame(this.request);
    const began = performance.now();
    const advance = (): void => {
      const elapsed = reducedMotion.matches ? 1 : (performance.now() - began) / milliseconds;
      this.progress.value = 1 - (1 - Math.min(elapsed, 1)) ** 2;
      if (elapsed < 1) this.request = requestAnimationFrame(advance);
    };
    advance();
  }
}
