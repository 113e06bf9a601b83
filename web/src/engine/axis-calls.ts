// The calls about axes and directions. web/native/package has the other half.
import { vec2 } from "./basics.js";
import { address, bool, f32 } from "./codecs.js";
import { call } from "./engine.js";

export const yDown = call("y_down", { world: address }, bool);
export const atan2 = call("atan2", { y: f32, x: f32 }, f32);
export const normalize = call("normalize", { vector: vec2 }, vec2);
