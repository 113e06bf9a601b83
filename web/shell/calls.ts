// Every function that games.wasm exports. web/native/games has the other half.
import { result, status, vec2 } from "../src/engine/basics.js";
import {
  address,
  bool,
  bytes,
  type Codec,
  enumeration,
  f32,
  f64,
  i32,
  list,
  nothing,
  optional,
  readAs,
  record,
  text,
  u32,
  u64,
} from "../src/engine/codecs.js";
import { call } from "../src/engine/engine.js";
import type { Vec2 } from "../src/index.js";

/** What a page says of a game. */
export interface Listing {
  name: string;
  title: string;
  summary: string;
}

/** What a replay says of itself, which holds under any rules. */
export interface Claim {
  game: string;
  seed: bigint;
  outcome: Outcome;
}

// The rest are the types of include/cairn/kit.

export type Phase = "title" | "playing" | "paused" | "over";

export interface Screen {
  size: Vec2;
  touch: boolean;
}

export interface Pointing {
  type: "down" | "move" | "up" | "cancel";
  position: Vec2;
  button: "primary" | "middle" | "secondary";
  finger: bigint | null;
}

export interface Cue {
  wave: "sine" | "triangle" | "square" | "noise";
  frequency: number;
  glideTo: number | null;
  duration: number;
  volume: number;
  delay: number;
}

export interface Outcome {
  standing: "playing" | "won" | "lost";
  score: bigint;
  steps: number;
  hash: bigint;
}

export interface Scorecard {
  best: bigint;
  muted: boolean;
}

const i64: Codec<bigint> = {
  signature: "i64",
  read: (from) => BigInt.asIntN(64, u64.read(from)),
  write: (to, value) => u64.write(to, BigInt.asUintN(64, value as bigint)),
};

const copiedBytes = readAs(bytes, (view) => view.slice());

const screen = record<Screen>({ size: vec2, touch: bool });
const event = record<Pointing>({
  type: enumeration("down", "move", "up", "cancel"),
  position: vec2,
  button: enumeration("primary", "middle", "secondary"),
  finger: optional(i64),
});
const cue = record<Cue>({
  wave: enumeration("sine", "triangle", "square", "noise"),
  frequency: f32,
  glideTo: optional(f32),
  duration: f32,
  volume: f32,
  delay: f32,
});
const anOutcome = record<Outcome>({
  standing: enumeration("playing", "won", "lost"),
  score: i64,
  steps: u32,
  hash: u64,
});
const aPhase = enumeration("title", "playing", "paused", "over");
const card = record<Scorecard>({ best: i64, muted: bool });
const listing = record<Listing>({ name: text, title: text, summary: text });
const claim = record<Claim>({ game: text, seed: u64, outcome: anOutcome });
const anyReplay = optional(result(copiedBytes));
const [cabinet, file, opened] = [address, bytes, result(address)];

export const catalogue = call("catalogue", {}, list(listing));
export const openGame = call("open_game", { name: text, seed: u64, card, bot: bool }, opened);
export const largestReplay = call("largest_replay", {}, u32);
export const readClaim = call("read_claim", { file }, result(claim));
export const openReplay = call("open_replay", { file, card }, opened);

export const checkSceneSize = call("check_scene_size", { bytes: u64 }, status);
export const openScene = call("open_scene", { file, title: text }, opened);
export const loadScene = call("load_scene", { file, title: text }, status);
export const takeRestart = call("take_restart", {}, bool);

export const setScreen = call("set_screen", { cabinet, screen }, nothing);
export const press = call("press", { cabinet, control: text }, bool);
export const release = call("release", { cabinet, control: text }, nothing);
export const point = call("point", { cabinet, event }, nothing);
export const tilt = call("tilt", { cabinet, stick: vec2 }, nothing);
export const scroll = call("scroll", { cabinet, notches: f32 }, nothing);
export const loseFocus = call("lose_focus", { cabinet }, nothing);
export const mergeScorecard = call("merge_scorecard", { cabinet, card }, nothing);
export const advance = call("advance", { cabinet, seconds: f64 }, nothing);

export const images = call("images", { cabinet }, list(copiedBytes));
export const draw = call("draw", { cabinet }, address);
export const takeSounds = call("take_sounds", { cabinet }, list(cue));
export const scorecard = call("scorecard", { cabinet }, card);
export const replayFile = call("replay_file", { cabinet }, anyReplay);
export const finishedReplayFile = call("finished_replay_file", { cabinet }, anyReplay);
export const phase = call("phase", { cabinet }, aPhase);
export const menuReady = call("menu_ready", { cabinet }, bool);
export const dismissed = call("dismissed", { cabinet }, bool);
export const outcome = call("outcome", { cabinet }, anOutcome);

export const synthesize = call("synthesize", { cue, sampleRate: i32 }, copiedBytes);
export const readScorecard = call("read_scorecard", { file }, result(card));
export const writeScorecard = call("write_scorecard", { card }, copiedBytes);
