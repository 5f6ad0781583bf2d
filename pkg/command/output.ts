import type { ManyhandsError } from "../error.js";
import { caution, toCsv } from "../report.js";
import type { Analysis } from "../types.js";
import type { CommandLine } from "./arguments.js";
import { summarize } from "./summary.js";
import { printableJson } from "./terminal.js";

export type Result =
  | { name: string; text: string; warnings: string[]; analysis: Analysis; error?: undefined }
  | { name: string; analysis?: undefined; error: ManyhandsError };

/** Gives what to print for each result, and at the end. */
interface Format {
  add(result: Result): string;
  end(): string;
}

function json(withText: boolean): Format {
  let count = 0;
  function toJson(result: Result) {
    if (result.error) return { error: { code: result.error.code, message: result.error.message } };
    return { ...result.analysis, warnings: result.warnings, text: withText ? result.text : undefined };
  }
  return {
    add: (result) => `${count++ === 0 ? "[" : ","}\n${printableJson({ file: result.name, ...toJson(result) })}`,
    end: () => "\n]\n",
  };
}

function csv(options: { authors?: number }): Format {
  const results: Result[] = [];
  return {
    add(result) {
      results.push(result.error ? result : { ...result, text: "" });
      return "";
    },
    end: () => toCsv(results, options),
  };
}

function readable(options: { authors?: number }): Format {
  let count = 0;
  let several = false;
  return {
    add(result) {
      if (result.error) return "";
      several ||= result.analysis.authorCount > 1 && result.analysis.reason !== "too-short";
      return (count++ === 0 ? "" : "\n") + summarize(result, options);
    },
    end: () => (several ? `\n${caution}\n` : ""),
  };
}

export function chooseFormat({ flags, forEachText }: CommandLine): Format {
  if (flags.json) return json(Boolean(flags["with-text"]));
  return flags.csv ? csv(forEachText) : readable(forEachText);
}
