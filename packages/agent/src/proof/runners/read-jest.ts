import { stripVTControlCharacters } from "node:util";
import { relativeInside } from "../../project/safe-path.js";
import { lineOfFailure, type TestResult } from "../tests/test-results.js";

interface JestFile {
  name: string;
  status: string;
  message?: string;
  assertionResults: { ancestorTitles: string[]; title: string; status: string; failureMessages?: string[] }[];
}

const withoutStack = (message = ""): string =>
  stripVTControlCharacters(message)
    .replace(/\n\s+at .*/g, "")
    .replace(/\s*\n\s*/g, "\n")
    .trim();

/** Reads the report of `jest --json`. `folder` is where Jest ran. */
export function readJest(json: string, folder: string): TestResult[] {
  return (JSON.parse(json).testResults as JestFile[]).flatMap((file) => {
    const path = relativeInside(folder, file.name) ?? file.name;
    const tests = file.assertionResults.map(
      ({ ancestorTitles, title, status, failureMessages }): TestResult => ({
        id: [path, ...ancestorTitles, title].join(" > "),
        status: status === "passed" || status === "failed" ? status : "skipped",
        ...(status === "failed" && { message: withoutStack(failureMessages?.[0]) }),
        ...lineOfFailure(path, failureMessages?.[0]),
      }),
    );
    if (file.status !== "failed" || tests.some((test) => test.status === "failed")) return tests;
    return [...tests, { id: path, status: "failed", isFile: true, message: withoutStack(file.message) }];
  });
}
