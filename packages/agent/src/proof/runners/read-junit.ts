import { XMLParser } from "fast-xml-parser";
import { lineOfFailure, type TestResult } from "../tests/test-results.js";

interface Element {
  name?: string;
  classname?: string;
  message?: string;
  /** CTest and GoogleTest say here that a test did not run. */
  status?: string;
  /** Bun counts them for each test, and gives a test outside any group no class. */
  assertions?: string;
  "#text"?: string;
  "system-out"?: Element[];
  testsuites?: Element[];
  testsuite?: Element[];
  testcase?: Element[];
  failure?: Element[];
  error?: Element[];
  skipped?: Element[];
}

const ENTITIES: Record<string, string> = { lt: "<", gt: ">", amp: "&", quot: '"', apos: "'" };

// The parser's own decoding has a limit on the number of entities, which a large suite passes.
const decode = (text = ""): string =>
  text.replace(/&(?:(lt|gt|amp|quot|apos)|#(\d{1,5}));/g, (_, name, code) =>
    name ? (ENTITIES[name] ?? "") : String.fromCodePoint(Number(code)),
  );

function casesIn(element: Element): Element[] {
  const suites = [...(element.testsuites ?? []), ...(element.testsuite ?? [])];
  return [...(element.testcase ?? []), ...suites.flatMap(casesIn)];
}

function resultOf(element: Element): TestResult {
  const { name, classname, status, failure, error, skipped } = element;
  const fault = (failure ?? error)?.[0];
  const hasClass = Boolean(classname) && classname !== name;
  const id = decode(hasClass ? `${classname} > ${name}` : name);
  if (!fault && status !== "fail") {
    const reason = decode(skipped?.[0]?.message);
    const isSkipped = skipped || status === "disabled" || status === "notrun";
    return { id, status: isSkipped ? "skipped" : "passed", ...(reason && { message: reason }) };
  }
  const trace = decode(fault?.["#text"]);
  // CTest's own message is empty or "Failed", so what the test printed says more.
  const printed = status ? decode(element["system-out"]?.[0]?.["#text"]) : "";
  return {
    id,
    status: "failed",
    // pytest and Vitest report a file that cannot be loaded as a test with no class of its own.
    ...(!hasClass && !status && !element.assertions && { isFile: true }),
    message: printed || decode(fault?.message) || trace,
    ...lineOfFailure(id, trace),
  };
}

export function readJunit(xml: string): TestResult[] {
  const parser = new XMLParser({
    ignoreAttributes: (name) => !["name", "classname", "message", "status", "assertions"].includes(name),
    attributeNamePrefix: "",
    processEntities: false,
    parseTagValue: false,
    alwaysCreateTextNode: true,
    isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
  });
  return casesIn(parser.parse(xml)).map(resultOf);
}
