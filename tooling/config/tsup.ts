import type { Options } from "tsup";

/** The build of one package. Dynamic imports become chunks, which keeps `freshcut --help` quick. */
export function packageBuild(options: Options): (flags: Options) => Options {
  return (flags) => ({
    format: ["esm"],
    target: "node20",
    // Not the root one, whose paths lead to the source of the other packages.
    tsconfig: "../../tooling/config/tsconfig.json",
    splitting: true,
    removeNodeProtocol: false,
    // The declarations are a second task, which must leave the first one's files alone.
    clean: !flags.dts,
    ...options,
  });
}
