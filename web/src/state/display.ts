// Which view is open, and what is laid over the board.
import { signal } from "@preact/signals";
import { type Overlay, overlays, type View } from "./link";

export const view = signal<View>("play");
export const shown = signal<readonly Overlay[]>([]);

export const isShown = (overlay: Overlay): boolean => shown.value.includes(overlay);

export function toggle(overlay: Overlay): void {
  shown.value = overlays.filter((name) => isShown(name) !== (name === overlay));
}
