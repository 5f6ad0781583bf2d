#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { checkEncoding } from "../files/decode.js";
import { type BatchItem, proseOf } from "../files.js";
import { type AnalyzeOptions, type Analyzer, createAnalyzer, type KnownWriter, type ManyhandsError } from "../node.js";
import { type CommandLine, HELP, parseCommandLine } from "./arguments.js";
import { readInput } from "./inputs.js";
import { chooseFormat, type Result } from "./output.js";
import { printable, progressBar } from "./terminal.js";

const STATUS = { done: 0, fileFailed: 1, badCommand: 2, multiple: 3 };

const complain = (message: string) => console.error(`manyhands: ${printable(message)}`);

async function readKnownWriters({ samples, flags: { encoding } }: CommandLine) {
  const writers: KnownWriter[] = [];
  for (const [name, path] of samples) {
    for await (const { name: file, document, error } of readInput(path, { encoding })) {
      if (error) throw new Error(`--known: ${file}: ${error.message}`);
      writers.push({ name, text: proseOf(document) });
    }
  }
  return writers;
}

async function analyzeItem(analyzer: Analyzer, item: BatchItem, options: AnalyzeOptions): Promise<Result> {
  const { name, document, error } = item;
  if (error) return { name, error };
  const bar = progressBar();
  try {
    const analysis = await analyzer.analyze(document, { ...options, onProgress: bar.update });
    return { name, text: document.text, warnings: document.warnings, analysis };
  } catch (error) {
    return { name, error: error as ManyhandsError };
  } finally {
    bar.clear();
  }
}

async function analyzeAll(command: CommandLine) {
  const { flags, paths, forAnyText, forEachText } = command;
  if (flags.encoding !== undefined) checkEncoding(flags.encoding);
  const analyzer = await createAnalyzer({ model: flags.model, worker: false });
  const shared = { ...forAnyText, knownWriters: await readKnownWriters(command) };
  // A bad option then fails once, as a bad command line, and not once for each file.
  await analyzer.analyze("", shared);

  const format = chooseFormat(command);
  let [failed, multiple] = [false, false];
  for (const path of paths.length > 0 ? paths : ["-"]) {
    for await (const item of readInput(path, { encoding: flags.encoding })) {
      const result = await analyzeItem(analyzer, item, { ...shared, ...forEachText });
      if (result.error) complain(`${result.name}: ${result.error.message}`);
      failed ||= Boolean(result.error);
      multiple ||= result.analysis?.verdict === "multiple";
      process.stdout.write(format.add(result));
    }
  }
  process.stdout.write(format.end());
  if (failed) return STATUS.fileFailed;
  return multiple && flags["fail-on-multiple"] ? STATUS.multiple : STATUS.done;
}

async function main() {
  const command = parseCommandLine(process.argv.slice(2));
  if (command.flags.help) process.stdout.write(HELP);
  else if (command.flags.version) {
    console.log(JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8")).version);
  } else if (command.paths.length === 0 && process.stdin.isTTY) throw new Error("name a file, or pipe text in");
  else return analyzeAll(command);
  return STATUS.done;
}

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, is not a failure.
  if (error.code !== "EPIPE") complain(`the output could not be written (${error.message})`);
  process.exit(error.code === "EPIPE" ? STATUS.done : STATUS.fileFailed);
});

process.exitCode = await main().catch((error) => {
  complain(error.message);
  console.error("See manyhands --help.");
  return STATUS.badCommand;
});
