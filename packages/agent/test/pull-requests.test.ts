import { expect, test } from "vitest";
import { forgeFor } from "../src/work/forges/destination.js";
import { parseRemoteUrl } from "../src/work/forges/remote-url.js";
import { describeRun } from "../src/work/runs/ship/pull-request.js";
import type { Run } from "../src/work/runs/state/run.js";

const GITHUB = "https://github.com/acme/maths/compare/release/1%232...feature/a?expand=1";
const azure = (project: string) =>
  `https://dev.azure.com/acme/${project}/_git/maths/pullrequestcreate?sourceRef=feature%2Fa&targetRef=release%2F1%232`;

function forgeAt(base: string, { head = base, named = [] as string[] } = {}) {
  const urls = (remote: string) => [parseRemoteUrl(remote) ?? []].flat();
  return forgeFor(
    urls(base),
    urls(head),
    named.map((origin) => new URL(origin)),
  );
}

test.each([
  ["https://github.com/acme/maths", GITHUB],
  ["https://user:made-up@GitHub.com/acme/maths.git/", GITHUB],
  ["git@github.com:acme/maths.git", GITHUB],
  ["ssh://git@ssh.github.com:443/acme/maths.git", GITHUB],
  ["https://acme@dev.azure.com/acme/Big%20Project/_git/maths", azure("Big%20Project")],
  ["https://dev.azure.com/acme/Big Project/_git/maths", azure("Big%20Project")],
  ["https://dev.azure.com/acme/_git/maths", azure("maths")],
  ["git@ssh.dev.azure.com:v3/acme/Big%20Project/maths", azure("Big%20Project")],
  ["https://acme.visualstudio.com/DefaultCollection/Caf%C3%A9/_git/maths", azure("Caf%C3%A9")],
  ["acme@vs-ssh.visualstudio.com:v3/acme/Web/maths", azure("Web")],
  ["ssh://acme@vs-ssh.visualstudio.com:22/Web/_ssh/maths", azure("Web")],
  ["https://github.com.example.invalid/acme/maths", undefined],
  ["https://github.com@example.invalid/acme/maths", undefined],
  ["/srv/github.com/acme/maths", undefined],
])("the form for %s", (remote, url) => {
  const forge = forgeAt(remote);
  expect(forge?.formUrl({ branch: "feature/a", target: "release/1#2", title: "", description: "" })).toBe(
    url,
  );
});

const ENTERPRISE = ["GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN"];
const AZURE = ["AZURE_DEVOPS_EXT_PAT"];
const named = ["https://git.example.invalid", "http://tfs:8080"];

test.each([
  [
    "git@git.example.invalid:acme/maths.git",
    "https://git.example.invalid/acme/maths/compare/main...a",
    ENTERPRISE,
  ],
  [
    "https://git.example.invalid:8443/acme/maths",
    "https://git.example.invalid:8443/acme/maths/compare/",
    ENTERPRISE,
  ],
  [
    "acme@acme.ghe.com:web/maths.git",
    "https://acme.ghe.com/web/maths/compare/",
    ["GH_TOKEN", "GITHUB_TOKEN"],
  ],
  [
    "ssh://tfs:22/tfs/Main/Web/_git/maths",
    "http://tfs:8080/tfs/Main/Web/_git/maths/pullrequestcreate",
    AZURE,
  ],
  [
    "http://tfs:8080/tfs/Main/_git/maths",
    "http://tfs:8080/tfs/Main/maths/_git/maths/pullrequestcreate",
    AZURE,
  ],
  [
    "http://tfs:8080/DefaultCollection/Web/_git/maths",
    "http://tfs:8080/DefaultCollection/Web/_git/maths/",
    AZURE,
  ],
  ["https://example.invalid/dev.azure.com/acme/Web/_git/maths", "https://example.invalid/", []],
])("a company's server at %s has its own pages, and gets only its own token", (remote, page, tokens) => {
  const forge = forgeAt(remote, { named });
  const form = forge?.formUrl({ branch: "a", target: "main", title: "", description: "" });
  expect([form?.slice(0, page.length), forge?.tokenVariables]).toEqual([page, tokens]);
});

test("a fork is compared with its base, but only on the same host", () => {
  const base = "https://github.com/acme/maths";
  const proposal = { branch: "a", target: "main", title: "", description: "" };
  expect(forgeAt(base, { head: "git@github.com:me/sums.git" })?.formUrl(proposal)).toBe(
    `${base}/compare/main...me:sums:a?expand=1`,
  );
  expect(forgeAt(base, { head: "git@git.example.invalid:me/maths.git", named })).toBeUndefined();
});

test("a description within Azure's limit keeps every step's verdict, and titles stay text", () => {
  const steps = Array.from({ length: 50 }, (_, index) => ({
    id: `T-${index}`,
    title: `\`<b>\`\n${"x".repeat(490)}`,
    state: "committed",
    verdict: "unverified",
  }));
  const description = describeRun({ taskId: "T-100", verifyCommand: "npm test", steps } as Run, 4000);
  expect(description.length).toBeLessThanOrEqual(4000);
  expect(description.match(/^- T-\d+ `` `<b>` x+… ``: committed, \*\*unverified\*\*$/gm)).toHaveLength(50);
});
