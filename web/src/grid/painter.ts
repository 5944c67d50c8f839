// The shapes that boards are drawn from. Colours are named after the style sheet's variables.
import type { Lines, Position, Window } from "../engine/protocol";
import { crownPath } from "../parts/crown";
import { tail } from "../text/numbers";
import type { Camera, Point } from "./camera";

export type Colour =
  | `ink${"" | "-soft"}`
  | `square${"" | "-dark"}`
  | `move${"" | "-tint"}`
  | `queen${"" | "-crown"}`
  | `struck${"" | "-tint"}`
  | "losing"
  | "gold";

const crown = new Path2D(crownPath);

export class Painter {
  readonly cell: number;
  /** The page's font size. */
  readonly rem: number;
  private readonly style = getComputedStyle(document.documentElement);
  private readonly colours = new Map<Colour, string>();

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly camera: Camera,
  ) {
    this.cell = camera.cell;
    this.rem = parseFloat(this.style.fontSize);
    context.lineCap = context.lineJoin = "round";
    context.textAlign = "center";
    context.textBaseline = "middle";
  }

  colour(name: Colour): string {
    const colour = this.colours.get(name) ?? this.style.getPropertyValue(`--${name}`);
    this.colours.set(name, colour);
    return colour;
  }

  font(pixels: number, weight = 500): void {
    this.context.font = `${weight} ${pixels}px ${this.style.fontFamily}`;
  }

  /** Gives the centre of each numbered cell of `window`. */
  locator({ corner, columns }: Window): (index: number) => Point {
    const { x, y } = this.camera.centreOf(corner);
    return (index) => ({
      x: x + (index % columns) * this.cell,
      y: y - Math.floor(index / columns) * this.cell,
    });
  }

  square({ x, y }: Point, colour: Colour): void {
    this.context.fillStyle = this.colour(colour);
    // Edges on whole pixels leave no seam between neighbours.
    const edge = (at: number): number =>
      Math.round(at * devicePixelRatio + 0.01) / devicePixelRatio;
    const [left, top] = [edge(x - this.cell / 2), edge(y - this.cell / 2)];
    this.context.fillRect(left, top, edge(x + this.cell / 2) - left, edge(y + this.cell / 2) - top);
  }

  outline({ x, y }: Point, colour: Colour, width: number): void {
    const side = this.cell - width;
    this.context.beginPath();
    this.context.roundRect(x - side / 2, y - side / 2, side, side, side / 8);
    this.stroke(colour, width);
  }

  /** The radius is in cells, here and for a ring. */
  disc(centre: Point, radius: number, colour: Colour): void {
    this.circle(centre, radius);
    this.context.fillStyle = this.colour(colour);
    this.context.fill();
  }

  ring(centre: Point, radius: number, colour: Colour, width: number): void {
    this.circle(centre, radius);
    this.stroke(colour, width);
  }

  line(from: Point, to: Point, colour: Colour, width: number): void {
    this.context.beginPath();
    this.context.moveTo(from.x, from.y);
    this.context.lineTo(to.x, to.y);
    this.stroke(colour, width);
  }

  /** With `ghost`, draws the faint queen that shows where a move would land. */
  queen(centre: Point, ghost = false): void {
    const side = Math.max(this.cell * 0.9, 16);
    this.disc(centre, side / 2 / this.cell, ghost ? "square" : "queen");
    this.ring(centre, side / 2 / this.cell, ghost ? "move" : "square", Math.max(side / 16, 1.5));
    this.context.save();
    this.context.translate(centre.x - side / 2, centre.y - side / 2);
    this.context.scale(side / 24, side / 24);
    this.context.fillStyle = this.colour(ghost ? "move" : "queen-crown");
    this.context.fill(crown);
    this.context.restore();
  }

  /** The two lines, each cut to `length` cells along its axis. */
  goldenLines(window: Window, { units, shallow, steep }: Lines, length = Infinity): void {
    const origin = this.camera.centreOf(window.corner);
    const width = Math.min(Math.max(this.cell / 12, 2), 4);
    const draw = ([start, end]: Lines["steep"], span: number, upright: boolean): void => {
      const at = (along: number): Point => {
        const across = (start + ((end - start) * along) / span) / units;
        const [right, up] = upright ? [across, along] : [along, across];
        return { x: origin.x + right * this.cell, y: origin.y - up * this.cell };
      };
      this.line(at(0), at(Math.min(span, length)), "gold", width);
    };
    draw(shallow, window.columns, false);
    draw(steep, window.rows, true);
  }

  checkers(): void {
    const { width, height } = this.camera.size.value;
    this.context.fillStyle = this.colour("square");
    this.context.fillRect(0, 0, width, height);
    if (this.cell < 8) return;
    const window = this.camera.window.value;
    const centre = this.locator(window);
    const parity = Number((window.corner.a + window.corner.b) % 2n);
    for (let row = 0; row < window.rows; ++row) {
      for (let column = (row + parity) % 2; column < window.columns; column += 2) {
        this.square(centre(row * window.columns + column), "square-dark");
      }
    }
  }

  /** Numbers the columns and rows, with those of `marked` in bold. */
  axes(marked: Position | null): void {
    const { corner, columns, rows } = this.camera.window.value;
    const { width, height } = this.camera.size.value;
    const size = this.rem * 0.75;
    const label = (heap: "a" | "b", count: number, room: number): void => {
      const every =
        this.cell >= room
          ? 1
          : ([2, 5, 10, 20, 50].find((step) => step * this.cell >= 1.7 * room) ?? 100);
      for (let value = corner[heap]; value < corner[heap] + BigInt(count); ++value) {
        const fromMark = marked ? Math.abs(Number(value - marked[heap])) * this.cell : Infinity;
        if (fromMark > 0 && (value % BigInt(every) !== 0n || fromMark < room)) continue;
        const { x, y } = this.camera.centreOf({ ...corner, [heap]: value });
        if (heap === "a" ? x < 0 || x > width - size - room / 2 : y < size * 1.8 || y > height)
          continue;
        this.font(size, fromMark === 0 ? 800 : 450);
        this.context.fillStyle = this.colour(fromMark === 0 ? "ink" : "ink-soft");
        this.context.textAlign = heap === "a" ? "center" : "right";
        if (heap === "a") this.context.fillText(tail(value), x, height + size * 1.1);
        else this.context.fillText(tail(value), -size / 2, y, size * 2.8);
      }
    };
    label("a", columns, size * (0.35 + 0.7 * tail(corner.a + BigInt(columns)).length));
    label("b", rows, size * 1.3);
    this.context.font = `italic 700 ${size * 1.25}px ${this.style.fontFamily}`;
    this.context.fillStyle = this.colour("ink");
    this.context.fillText("a", width, height + size * 1.1);
    this.context.fillText("b", -size / 2, size * 0.6);
  }

  private circle({ x, y }: Point, radius: number): void {
    this.context.beginPath();
    this.context.arc(x, y, radius * this.cell, 0, 2 * Math.PI);
  }

  private stroke(colour: Colour, width: number): void {
    this.context.strokeStyle = this.colour(colour);
    this.context.lineWidth = width;
    this.context.stroke();
  }
}
