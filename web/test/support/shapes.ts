import { join } from "node:path";
import type { Box, Polygon } from "cairn2d";
import { root } from "../../tools/paths.js";

/** Of area 8, with its centre at [2, 1]. */
export const plank: Box = { type: "box", min: [0, 0], max: [4, 2] };

/** Three unit squares, in the shape of an L. */
// prettier-ignore
export const ell: Polygon = { type: "polygon", points: [[0, 0], [2, 0], [2, 1], [1, 1], [1, 2], [0, 2]] };

/** The sides from its points 0 and 2 cross. */
// prettier-ignore
export const bowTie: Polygon = { type: "polygon", points: [[0, 0], [4, 3], [4, 0], [0, 2]] };

/** A scene file with a body of each shape, tiers with parts, and actions on bodies. */
export const sceneWithBodies = join(root, "web/test/fixtures/bodies.json");
