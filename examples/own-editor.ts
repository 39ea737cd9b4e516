import { appendFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { dispatch, type Editor } from "@taskloom/agent";
import { createMemoryStore } from "@taskloom/core";
import { createCatalogue } from "@taskloom/tools";

const catalogue = createCatalogue({ store: createMemoryStore() });
await catalogue.call("add_task", { title: "Start a changelog" }, { owner: "team", actor: "script" });

const editor: Editor = {
  name: "scribe",
  // Give `prompt` to a model here, and `call` as its tools. Stop when `signal` fires.
  async edit({ task, workspace }) {
    await appendFile(join(workspace, "CHANGES.md"), `- ${task?.title}\n`);
    return { outcome: "finished", said: "Added a line." };
  },
};

const report = await dispatch({
  catalogue,
  owner: "team",
  dir: process.cwd(),
  stateFolder: join(homedir(), ".cache", "scribe"),
  editors: [editor],
  into: "night",
  onEvent: (event) => "task" in event && console.log(event.event, event.task),
});
console.log(report.allLanded); // true
