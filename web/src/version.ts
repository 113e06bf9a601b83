// Which release this is.
import * as calls from "./engine/calls.js";
import { sharedEngine } from "./engine/load.js";

/** The engine's version, as "major.minor.patch". */
export function version(): string {
  return sharedEngine().call(calls.version);
}

/**
 * Names the rules of the simulation. Builds that return the same number give the same bits for the
 * same calls, and a release that changes any result returns a higher one.
 */
export function rulesVersion(): number {
  return sharedEngine().call(calls.rulesVersion);
}
