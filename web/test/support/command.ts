// The native command, and other programs.
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { afterAll } from "vitest";
import { root } from "../../tools/paths.js";

const command = join(root, "build/bin/cairn");

/** Where a program is: where an environment variable says, or else on the PATH. */
export function findProgram(name: string, variable: string): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = process.env[variable] ?? folders.map((at) => join(at, name)).find(existsSync);
  if (found === undefined) throw new Error(`${name} is not on PATH; set ${variable} to its path`);
  return found;
}

/** A program's standard output. If it fails, the error has a `stderr`. */
export async function output(program: string, args: string[], cwd?: string): Promise<string> {
  return (await promisify(execFile)(program, args, { cwd, maxBuffer: 1 << 28 })).stdout;
}

export interface Report {
  hash: string;
  circles: { name: string; position: [number, number] }[];
}

/** What `cairn play` and `cairn replay` print. */
export interface Verdict {
  status: string;
  score: number;
  steps: number;
  hash: string;
}

/** Runs `cairn play` or `cairn replay` with no window. */
export async function headless(...args: string[]): Promise<Verdict> {
  return JSON.parse(await output(command, [...args, "--headless", "--json"])) as Verdict;
}

/** What `cairn run --json` prints. */
export async function runNatively(scene: string, steps: number, ...more: string[]) {
  const args = ["run", scene, "--json", "--steps", String(steps), ...more];
  return JSON.parse(await output(command, args)) as Report;
}

/** A folder outside the checkout, which lasts as long as the test file. */
export async function scratchFolder(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), "cairn-web-"));
  afterAll(() => rm(folder, { recursive: true, force: true }));
  return folder;
}
