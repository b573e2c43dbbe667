// The layout of `--help`, which gives a shared flag the same place in every command.

import { type Command, type HelpConfiguration, Option } from "@commander-js/extra-typings";

const OWN = "Options:";
const ENGINE = "Engine:";
const OUTPUT = "Output:";
const COMMON = "Common options:";

/** These follow a command's own groups. */
const LAST_GROUPS = [ENGINE, OUTPUT, "With the input mine:", COMMON];

const COMMON_FLAGS = /^--(?:db|openings|encoding|language|version|help)$/;
const ENGINE_FLAGS = /^--(?:(?:no-|remember-)?(?:engine|syzygy)|engine-option|engine-timeout)$/;
const OUTPUT_FLAGS = /^--(?:output|format|force|json)$/;

/** A command may place a flag itself, as `play` does `--engine`, but not one of the common ones. */
function findHeading({ long = "", helpGroupHeading = OWN }: Option): string {
  if (COMMON_FLAGS.test(long)) return COMMON;
  if (helpGroupHeading !== OWN) return helpGroupHeading;
  if (ENGINE_FLAGS.test(long)) return ENGINE;
  return OUTPUT_FLAGS.test(long) ? OUTPUT : OWN;
}

export const HELP_LAYOUT: HelpConfiguration = {
  // A command's own help has its arguments. Without them, each summary fits on one line.
  subcommandTerm: (command) => command.name(),
  groupItems<T extends Command | Option>(_: T[], items: T[], headingOf: (item: T) => string) {
    const groups = Map.groupBy(
      items,
      (item) => item instanceof Option ? findHeading(item) : headingOf(item),
    );
    const rank = (heading: string): number => LAST_GROUPS.indexOf(heading);
    return new Map([...groups].sort(([one], [other]) => rank(one) - rank(other)));
  },
};
