import { XMLParser } from "fast-xml-parser";
import type { TestResult } from "../tests/test-results.js";

interface Element {
  name?: string;
  classname?: string;
  message?: string;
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

export function readJunit(xml: string): TestResult[] {
  const parser = new XMLParser({
    ignoreAttributes: (name) => !["name", "classname", "message"].includes(name),
    attributeNamePrefix: "",
    processEntities: false,
    isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
  });
  return casesIn(parser.parse(xml)).map(({ name, classname, failure, error, skipped }) => {
    const fault = failure ?? error;
    const isFile = !classname || classname === name;
    return {
      id: decode(isFile ? name : `${classname} > ${name}`),
      status: fault ? "failed" : skipped ? "skipped" : "passed",
      ...(isFile && { isFile }),
      ...(fault && { message: decode(fault[0]?.message) }),
    };
  });
}
