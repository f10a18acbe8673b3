/** `atlas.json`, and what `geography.js` makes of it. */

export type Point = [number, number];
export type Anchor = "name" | "castle" | "icons" | "units" | "order" | "token" | "garrison";

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Border {
  between: [string, string];
  /** A `river` cannot be crossed, and a `bridge` is a stretch of river that can. */
  kind: "coast" | "march" | "river" | "bridge" | "wall" | "quay" | "mole" | "sound" | "edge";
  from: string;
  via: Point[];
  to: string;
}

interface Described {
  terrain: string;
  /** The name, line by line. */
  label?: string[];
  /** How many icons there is room for. */
  icons?: number;
  /** The middle of each thing that stands in the area. */
  anchors: Record<Anchor, Point>;
}

export interface Atlas {
  size: Point;
  points: Record<string, Point>;
  borders: Border[];
  regions: Record<string, Described>;
}

export interface Region extends Described {
  id: string;
  rings: Point[][];
  path: string;
  boxes: Record<Anchor, Box>;
}

export interface Geography {
  size: Point;
  borders: (Border & { line: Point[] })[];
  regions: Record<string, Region>;
}
