/** Where things are drawn: coasts, sites, and the bends that keep ships on the water. */

/** @typedef {[number, number]} Point */

export const SIZE = { width: 1220, height: 850 };

/** @type {Record<string, Point>} */
// prettier-ignore
export const SITES = {
  sea_1: [95, 130], sea_2: [80, 350], sea_3: [440, 335],
  island_1: [240, 295], island_2: [335, 460], island_3: [100, 575], island_4: [210, 715],
  forest_1: [300, 115], forest_2: [510, 135], forest_3: [650, 280],
  desert_1: [520, 520], desert_2: [400, 735], desert_3: [580, 675], desert_4: [712, 545],
  desert_5: [830, 730],
  badlands_1: [740, 100], badlands_2: [905, 175], badlands_3: [812, 368], badlands_4: [962, 440],
  badlands_5: [1045, 668],
  mountain_1: [1105, 100], mountain_2: [1125, 375],
};

/**
 * Later lands are painted over earlier ones. The numbers are x and y in turn.
 * @type {{region: string, coast: number[]}[]}
 */
// prettier-ignore
export const LANDS = [
  { region: "mountain", coast: [960,-300, 1600,-300, 1600,480, 1230,530, 1150,505, 1090,455, 1078,370, 1082,290, 1050,205, 985,150, 950,80] },
  { region: "badlands", coast: [620,-300, 1030,-300, 1005,-20, 1010,70, 975,140, 950,205, 985,290, 1012,380, 1030,460, 1000,530, 930,548, 885,505, 900,420, 900,330, 885,240, 830,232, 770,268, 700,255, 600,100] },
  { region: "forest", coast: [300,-300, 700,-300, 672,-20, 645,90, 690,185, 745,245, 728,325, 695,385, 632,392, 578,345, 548,265, 490,212, 400,196, 320,182, 256,148, 240,70, 268,-20] },
  { region: "desert", coast: [474,505, 520,468, 600,480, 680,466, 752,480, 780,540, 762,602, 722,640, 738,682, 800,672, 872,668, 915,725, 900,810, 960,1150, 300,1150, 352,830, 342,745, 385,684, 455,668, 488,600] },
  { region: "badlands", coast: [975,615, 1040,588, 1120,600, 1165,670, 1125,750, 1030,765, 965,718] },
  { region: "badlands", coast: [765,345, 805,316, 852,335, 862,385, 830,428, 778,420] },
  { region: "island", coast: [182,275, 225,232, 288,245, 312,320, 365,388, 400,455, 368,520, 295,515, 262,445, 228,378, 185,342] },
  { region: "island", coast: [42,548, 100,512, 158,542, 185,620, 252,655, 280,722, 238,788, 158,772, 120,690, 55,640] },
  { region: "sea", coast: [42,115, 85,78, 140,98, 150,155, 108,192, 52,175] },
  { region: "sea", coast: [28,335, 70,298, 125,318, 135,375, 92,412, 38,395] },
  { region: "sea", coast: [388,320, 430,284, 485,302, 495,360, 452,398, 398,380] },
];

/**
 * Where each region's name and stack of tiles lie, and what grows there.
 * @type {Record<string, {at: Point, scenery: string[]}>}
 */
export const REGIONS = {
  sea: { at: [150, 28], scenery: [] },
  island: { at: [72, 790], scenery: ["palm", "palm", "oak"] },
  forest: { at: [440, 34], scenery: ["pine", "pine", "oak"] },
  desert: { at: [722, 694], scenery: ["dune", "dune", "cactus"] },
  badlands: { at: [885, 36], scenery: ["mesa"] },
  mountain: { at: [1140, 490], scenery: ["peak"] },
};

/**
 * A curve's control points, by mode and ends. Other routes run straight.
 * @type {Record<string, number[]>}
 */
const BENDS = {
  "road forest_1 forest_2": [400, 150],
  "road badlands_1 forest_2": [620, 90],
  "road forest_2 forest_3": [590, 180],
  "road badlands_1 forest_3": [720, 210],
  "road desert_4 forest_3": [655, 420],
  "road badlands_2 badlands_4": [955, 300],
  "road desert_1 desert_3": [525, 610],
  "road desert_3 desert_4": [670, 630],
  "road desert_2 desert_5": [610, 830],
  "road island_1 island_2": [270, 390],
  "road island_3 island_4": [135, 660],
  "road mountain_1 mountain_2": [1095, 240],
  "ship forest_1 sea_1": [195, 60],
  "ship sea_1 sea_2": [10, 240],
  "ship island_3 sea_2": [10, 465],
  "ship desert_2 island_3": [330, 510],
  "ship desert_1 desert_2": [370, 570],
  "ship badlands_3 desert_1": [720, 470, 570, 390],
  "ship badlands_2 badlands_3": [830, 260],
  "ship badlands_2 mountain_2": [1030, 180, 1010, 320],
  "submersible forest_1 sea_1": [195, 175],
  "submersible forest_1 island_1": [235, 195],
  "submersible sea_1 sea_2": [150, 245],
  "submersible island_3 sea_2": [150, 465],
  "submersible island_2 sea_2": [200, 470],
  "submersible island_1 sea_3": [345, 290],
  "submersible desert_1 sea_3": [510, 410],
  "submersible desert_1 desert_2": [440, 620],
  "submersible desert_2 island_3": [290, 600],
  "flying_machine desert_1 island_2": [430, 460],
  "flying_machine island_2 island_4": [205, 520],
  "flying_machine desert_2 island_4": [305, 790],
  "flying_machine desert_2 desert_5": [480, 855, 750, 855],
  "flying_machine badlands_5 desert_5": [940, 730],
  "flying_machine badlands_5 mountain_2": [1040, 520],
  "flying_machine mountain_1 mountain_2": [1230, 230],
  "flying_machine badlands_2 mountain_1": [990, 90],
  "ferry forest_2 island_1": [410, 250],
  "ferry desert_4 desert_5": [830, 600],
  "ferry badlands_4 mountain_2": [1050, 420],
};

/**
 * Points along a route, evenly spread from one end to the other.
 * @param {{mode: string, a: string, b: string}} route
 */
export function course({ mode, a, b }) {
  const [from, to] = [a, b].sort();
  const controls = [SITES[from], ...pairs(BENDS[`${mode} ${from} ${to}`] ?? []), SITES[to]];
  return Array.from({ length: 25 }, (_, step) => along(controls, step / 24));
}

/**
 * @param {number[]} numbers
 * @returns {Point[]}
 */
export function pairs(numbers) {
  return numbers.flatMap((x, place) => (place % 2 ? [] : [[x, numbers[place + 1]]]));
}

/** @param {Point[]} points */
export function line(points) {
  return `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
}

/**
 * A point of a Bézier curve.
 * @param {Point[]} controls
 * @param {number} part
 * @returns {Point}
 */
function along(controls, part) {
  if (controls.length === 1) return controls[0];
  /** @type {Point[]} */
  const nearer = controls.slice(1).map(([x, y], place) => {
    const [fromX, fromY] = controls[place];
    return [fromX + (x - fromX) * part, fromY + (y - fromY) * part];
  });
  return along(nearer, part);
}
