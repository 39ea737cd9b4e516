import * as z from "zod";
import { defineTypedTool, WRITES } from "../catalogue/tool.js";
import * as s from "../wire/schema.js";

export const needProof = defineTypedTool({
  name: "need_proof",
  title: "Say whether the list needs proof",
  description: "Say whether the list's tasks may be completed only with proof. Only a person can lift that.",
  hints: { ...WRITES, idempotentHint: true },
  hidden: true,
  input: z.object({ needed: z.boolean() }),
  reply: s.objectOf({ needed: s.flag }),
  async run({ needed }, { tasks }): Promise<{ needed: boolean }> {
    await tasks.needProof(needed);
    return { needed };
  },
});
