import { type Rehearsal, savedCodeBuild } from "../../tooling/build/saved-code.js";

const CALLS: [name: string, args: object][] = [
  [
    "add_tasks",
    {
      tasks: [
        { ref: "key", title: "Rotate the key" },
        { title: "Deploy", depends_on: ["key"] },
      ],
    },
  ],
  ["add_task", { title: "Rotate the keys", priority: "high", tags: ["ops"] }],
  ["claim_task", {}],
  ["claim_task", {}],
  ["get_task", { task_id: "T-001" }],
  ["update_task", { task_id: "T-001", note: "Half done" }],
  ["list_tasks", {}],
  ["list_tasks", { status: "ready" }],
  ["list_tasks", { query: "keys" }],
  ["complete_task", { task_id: "T-001", note: "Done" }],
];

function sessionOf(opening: string, openingParams: object, _meta?: object): Rehearsal {
  const requests = [
    { method: opening, params: { ...openingParams, _meta } },
    { method: "tools/list", params: { _meta } },
    ...CALLS.map(([name, args]) => ({ method: "tools/call", params: { name, arguments: args, _meta } })),
  ];
  const lines = requests.map((request, id) => `${JSON.stringify({ jsonrpc: "2.0", id, ...request })}\n`);
  return { args: [], stdin: lines.join("") };
}

const clientInfo = { name: "build", version: "1" };

export default savedCodeBuild(
  { main: "src/main.ts", worker: "src/agent/worker.ts" },
  { run: "src/run.ts", work: "src/agent/work.ts" },
  [
    sessionOf("initialize", { protocolVersion: "2025-11-25", capabilities: {}, clientInfo }),
    sessionOf(
      "server/discover",
      {},
      {
        "io.modelcontextprotocol/protocolVersion": "2026-07-28",
        "io.modelcontextprotocol/clientInfo": clientInfo,
        "io.modelcontextprotocol/clientCapabilities": {},
      },
    ),
  ],
);
