// The benchmark's scenes, as write-scenes.js leaves them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { sceneFolder } from "./paths.js";

/**
 * @typedef {import("cairn2d").Vec2} Vec2
 * @typedef {{ position: Vec2, radius: number, velocity: Vec2 }} Ball
 * @typedef {{ shape: "circle", center: Vec2, radius: number }} Peg
 * @typedef {{ shape: "segment", from: Vec2, to: Vec2, radius: number, spin: number }} Blade
 *
 * @typedef {object} Scene
 * @property {Vec2} gravity
 * @property {number} hz
 * @property {import("cairn2d").Bounds} bounds
 * @property {{ restitution: number, friction: number }} material
 * @property {(Peg | Blade)[]} obstacles
 * @property {Ball[]} circles
 */

/** @returns {{ name: string, steps: number }[]} Each scene, and for how long it runs. */
export function listScenes() {
  return JSON.parse(readFileSync(sceneFile("index"), "utf8"));
}

/** @param {string} name */
export function sceneFile(name) {
  return join(sceneFolder, `${name}.json`);
}

/**
 * @param {string} name
 * @returns {Scene}
 */
export function readScene(name) {
  return JSON.parse(readFileSync(sceneFile(name), "utf8"));
}
