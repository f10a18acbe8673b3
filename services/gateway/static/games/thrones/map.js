/** The map as it stands: who controls what, what can be tapped, and where the view looks. */

import { classes, fill, h, move, svg, target } from "../../shell/kit.js";
import { PanZoom } from "../../shell/panzoom.js";
import { drawChart } from "./chart.js";
import { boundsOf } from "./geography.js";
import { drawArrow, drawPieces } from "./pieces.js";
import { printedIn, standingIn } from "./words.js";

/** @import { Geography, Point } from "./atlas.js" */
/** @import { Display, Pack, War } from "./types.js" */

/** The zoom at which names can be read and a piece can be told from its neighbour. */
const LEGIBLE = 0.62;
const MARGIN = 30;

export class WarMap {
  #layers = {
    control: svg("g", { class: "control" }),
    areas: svg("g", { class: "areas" }),
    marks: svg("g", { class: "marks" }),
    arrows: svg("g", { class: "arrows" }),
    pieces: svg("g", { class: "pieces" }),
  };
  #caption = h("p", { class: "caption", "aria-live": "polite" });
  /** @type {Record<string, string>} What each area held when it was last drawn. */
  #held = {};
  #looked = { sight: "", chosen: "", altered: "" };
  #owners = "";
  #inspected = "";

  /**
   * @param {Geography} geography
   * @param {Pack} pack
   */
  constructor(geography, pack) {
    const [width, height] = geography.size;
    const { ground, print, names } = drawChart(geography, pack.areas);
    const { control, areas, marks, arrows, pieces } = this.#layers;
    this.regions = geography.regions;
    const clips = pack.areas.map(({ id }) =>
      svg("clipPath", { id: `within-${id}` }, this.#outline(id, "")),
    );
    const hatch = svg(
      "pattern",
      { id: "hatch", width: 14, height: 14, patternUnits: "userSpaceOnUse" },
      svg("path", { d: "M-1 15L15-1M-1 1l2-2M13 15l2-2" }),
    );
    const viewBox = `0 0 ${width} ${height}`;
    const picture = [
      svg(
        "svg",
        { viewBox, "aria-hidden": "true" },
        clips,
        ground,
        control,
        svg("g", { class: "print" }, print),
      ),
      svg(
        "svg",
        { viewBox },
        hatch,
        areas,
        marks,
        arrows,
        svg("g", { class: "names" }, names),
        pieces,
      ),
    ];
    const label = "The map. Arrow keys move it, and plus and minus zoom.";
    this.window = new PanZoom(h("div", { class: "chart" }, picture), {
      width,
      height,
      closest: 1.8,
      label,
    });
    this.element = this.window.element;
    this.element.append(this.#caption);
  }

  /**
   * @param {War} war
   * @param {Display} display
   */
  draw(war, display) {
    const { control, areas, pieces } = this.#layers;
    const ids = war.pack.areas.map(({ id }) => id);
    const arrows = display.arrows.map((arrow) => drawArrow(arrow, this.regions));
    const owners = ids.map((id) => war.view.areas[id].controller).join();
    if (owners !== this.#owners)
      fill(
        control,
        ids.map((id) => this.#control(war, id)),
      );
    this.#owners = owners;
    fill(
      areas,
      ids.map((id) => this.#area(war, display, id)),
    );
    fill(
      pieces,
      ids.map((id) => this.#pieces(war, display, id)),
      arrows.map(({ camp }) => camp),
    );
    fill(
      this.#layers.arrows,
      arrows.map(({ line }) => line),
    );
    this.#inspect(war, display, "");
    const aimed = display.sight.length + display.chosen.length + war.drafts.length > 0;
    const asked = war.options.length > 0 && aimed;
    if (this.#look("altered", asked ? [] : alteredIn(war), 0)) return;
    // What is chosen is only kept in view, so that the zoom holds still from tap to tap.
    if (!this.#look("sight", display.sight, LEGIBLE)) this.#look("chosen", display.chosen, 0);
  }

  /**
   * @param {War} war
   * @param {string} id
   */
  #control({ view }, id) {
    const { controller } = view.areas[id];
    if (!controller) return null;
    const name = `held of-${controller} on-${this.regions[id].terrain}`;
    return svg("g", { "clip-path": `url(#within-${id})` }, this.#outline(id, name));
  }

  /**
   * The whole area answers to a tap. The keyboard's stop, and the label, are on its order's place.
   * @param {War} war
   * @param {Display} display
   * @param {string} id
   */
  #area(war, display, id) {
    const [tap, { impassable }] = [display.lit[id], war.view.areas[id]];
    const veiled =
      display.veiled && !tap && ![...display.chosen, war.view.combat?.area].includes(id);
    const outline = this.#outline(id, classes("area", { lit: tap, veiled, impassable }));
    const [cx, cy] = this.regions[id].anchors.order;
    const ringed = Boolean(display.orders[id]?.order) && !display.veiled;
    const stop = svg("circle", { class: classes("stop", { ringed }), cx, cy, r: 28 });
    const inspect = () => this.#inspect(war, display, id === this.#inspected ? "" : id);
    outline.addEventListener("click", tap?.act ?? inspect);
    return svg(
      "g",
      {},
      outline,
      impassable && this.#outline(id, "hatched"),
      tap && target(stop, tap.label, tap.act),
    );
  }

  /**
   * @param {War} war
   * @param {Display} display
   * @param {string} id
   */
  #pieces(war, display, id) {
    const pieces = drawPieces(war, display, this.regions[id]);
    const holds = JSON.stringify(war.view.areas[id]);
    if ((this.#held[id] ?? holds) !== holds) move(pieces, [{ opacity: 0.2 }, { opacity: 1 }]);
    this.#held[id] = holds;
    return pieces;
  }

  /**
   * Outline what is lit, and put an area that was tapped for no move into words.
   * @param {War} war
   * @param {Display} display
   * @param {string} id
   */
  #inspect(war, { lit, chosen, veiled }, id) {
    this.#inspected = id;
    const area = war.pack.areas.find((each) => each.id === id);
    /** @type {(ids: string[], name: string) => SVGElement[]} */
    const ring = (ids, name) =>
      ["casing", name].flatMap((each) => ids.map((one) => this.#outline(one, each)));
    fill(
      this.#layers.marks,
      (area?.adjacent ?? []).map((each) => this.#outline(each, "beside")),
      ring(war.view.combat ? [war.view.combat.area] : [], "embattled"),
      ring(alteredIn(war), "altered"),
      ring(veiled ? Object.keys(lit) : [], "lit"),
      ring(area ? [...chosen, id] : chosen, "chosen"),
    );
    fill(this.#caption, area && [h("b", {}, area.name), ` ${describe(war, area)}`]);
  }

  /**
   * Move to these areas, unless they are those of last time and the viewer has looked away.
   * @param {"sight" | "chosen" | "altered"} reason
   * @param {string[]} ids
   * @param {number} legible
   */
  #look(reason, ids, legible) {
    const before = this.#looked[reason];
    this.#looked[reason] = [...new Set(ids)].sort().join();
    if (ids.length === 0 || this.#looked[reason] === before) return false;
    const corners = ids
      .flatMap((id) => Object.values(this.regions[id].boxes))
      .flatMap(({ x, y, width, height }) => [
        /** @type {Point} */ ([x - MARGIN, y - MARGIN]),
        /** @type {Point} */ ([x + width + MARGIN, y + height + MARGIN]),
      ]);
    this.window.reveal(boundsOf(corners), legible);
    return true;
  }

  /**
   * @param {string} id
   * @param {string} name Its class.
   */
  #outline(id, name) {
    const d = this.regions[id].path;
    return svg("path", { class: name, d, "fill-rule": "evenodd", "clip-rule": "evenodd" });
  }
}

/**
 * The areas that have changed. In play that leaves out orders, which change everywhere at once.
 * @param {War} war
 */
function alteredIn({ view, changed, live }) {
  return Object.keys(view.areas).filter((id) =>
    changed((v) => (live ? { ...v.areas[id], order: null } : v.areas[id])),
  );
}

/**
 * @param {War} war
 * @param {Pack["areas"][number]} area
 */
function describe(war, area) {
  const { controller, order, impassable } = war.view.areas[area.id];
  if (impassable) return "is impassable in this game.";
  const facts = [
    `held by ${controller ? war.who(controller) : "nobody"}`,
    ...printedIn(war, area),
    ...standingIn(war, area.id),
    order && war.name(order),
  ];
  return facts.filter(Boolean).join(" · ");
}
