import { describe, expect, test } from "vitest";
import { imported, importedText, newList, saved } from "./importing.js";

/** The titles that become ready together, as each lot is completed. */
async function lotsOf(plan: string) {
  const list = newList();
  await imported(saved(plan), {}, list);
  const lots = [];
  for (;;) {
    const { tasks } = await list.list({ status: "ready", sort: "oldest", limit: 200 });
    if (tasks.length === 0) return lots.join(" > ");
    lots.push(tasks.map(({ title }) => title).join(" "));
    for (const { id } of tasks) await list.complete(id);
  }
}

test("a plan's first open phase and its urgent work are ready, and the report says why", async () => {
  const plan = `# Shed
## High Priority
- [ ] Cover the timber
## Phases
### Phase 1: Floor (IN PROGRESS)
- [x] Level the ground
- [ ] Lay the slabs
### Phase 2: Walls
- [ ] Raise the frame
- [ ] Hang the door
### Phase 3: Roof
- [ ] Nail the felt`;
  const { ready, tasks, hints, imported } = await importedText(plan);
  expect([ready, imported]).toEqual([["Cover the timber", "Lay the slabs"], 6]);
  expect(tasks.map(({ priority }) => priority)).toEqual(["high", ...Array(5).fill("medium")]);
  expect(hints).toEqual(["Each of the 3 numbered phases waits for the one before it."]);
});

describe("numbered phases wait for each other", () => {
  const under = (...headings: string[]) =>
    headings.map((heading, index) => `${heading}\n- [ ] ${"ABCDEF"[index]}\n`).join("");

  test.each([
    [["## Phase 0", "## ✅ **Phase 1 — Walls**", "## Phase 10"], "A > B > C"],
    [["## Phase 7", "## Phase 1", "## Phase 2"], "B > C > A"],
    [["## Stage I", "## Stage\u00a0IV", "## Stage V: Roof"], "A > B > C"],
    [["## Phase A: Floor", "## Phase B"], "A > B"],
    [["## Step one", "## Step two"], "A > B"],
    [["## Fase 1", "## Fase 2a", "## Fase 2b", "## Fase 3"], "A > B > C > D"],
    [["**Phase 1: Floor**", "**Phase 2: Walls** (2 days)"], "A > B"],
    [["## Build phases\n### 1. Floor", "### 2. Walls"], "A > B"],
    [["## Phase 1\n### Step 1", "### Step 2", "## Phase 2\n### Step 1"], "A > B > C"],
    [["## Phase 1: Floor", "## Phase 1: Drains", "## Phase 2"], "A B > C"],
    [["## Shed\n### Phase 1", "### Phase 2", "## Pond\n### Phase 1", "### Phase 2"], "A C > B D"],
    [["## Phase 1", "## Phase 2", "## Success Criteria\n### Phase 1", "## Bugs"], "A D > B > C"],
    [["## High Priority (Phase 1 — MVP)", "## Walls (Phase 2)", "## Roof - Phase 3"], "A > B > C"],
    [["## Phase 1: Floor (Week 2)", "## Phase 2: Walls (Week 1)"], "A > B"],
    [["## Day 1", "## Day 2", "## 🚀 Deployment Checklist"], "A > B > C"],
    [["## Success Criteria by Phase\n### Phase 1", "### Phase 2", "### Phase 3"], "A > B > C"],
    [["## Floor (1 week)", "## Walls (2 days)", "## Paint: step by step"], "A B C"],
    [["## 1. Kitchen", "## 2. Garden", "## Step by step", "## Stage a play"], "A B C D"],
  ])("%j", async (headings, lots) => {
    expect(await lotsOf(under(...headings))).toBe(lots);
  });

  test("also past a phase that was done out of turn, and a box that was ticked before its subtask", async () => {
    const plan = "## Phase 1\n- [x] A\n  - [ ] B\n## Phase 2\n- [x] C\n## Phase 3\n- [ ] D\n  - [ ] E";
    expect(await lotsOf(plan)).toBe("B > E > D");
  });

  test("also where they are boxes themselves, or spec-kit's", async () => {
    expect(await lotsOf("- [ ] Phase 1\n  - [ ] A\n- [ ] Phase 2\n  - [ ] B")).toBe(
      "A > Phase 1 > B > Phase 2",
    );
    expect(await lotsOf("## Phase 1\n- [ ] T001 A\n- [ ] T002 B\n## Phase 2\n- [ ] T003 C")).toBe("A B > C");
  });

  test("through a parent, where one has more boxes than a task may have links", async () => {
    const boxes = Array.from({ length: 250 }, (_, index) => `- [ ] Brick ${index}\n`).join("");
    const { tasks, warnings } = await importedText(`## Phase 1: Walls\n${boxes}## Phase 2\n- [ ] Roof`);
    expect([tasks[249].parent, tasks[250].after, warnings]).toEqual([
      "Phase 1: Walls",
      ["Phase 1: Walls"],
      [],
    ]);
  });
});

test.each([
  ["## High Priority", "high"],
  ["## 🔴 Critical", "high"],
  ["## Urgent: the roof", "high"],
  ["## Priority 1: Floor", "high"],
  ["## Walls (Priority: P0)", "high"],
  ["## Prioridad alta", "high"],
  ["## Low-priority tasks", "low"],
  ["## Paint (LOW)", "low"],
  ["## Nice to have", "low"],
  ["**Low Priority:**", "low"],
  ["## High priority\n### Walls", "high"],
  ["## High priority\n### P3", "low"],
  ["## High priority\n## Walls", "medium"],
  ["## High-level design", "medium"],
  ["## Critical path", "medium"],
  ["## Priority queue", "medium"],
  ["## P2P chat", "medium"],
])("a box under %j has the priority %s", async (heading, priority) => {
  expect((await importedText(`${heading}\n- [ ] A`)).tasks[0].priority).toBe(priority);
});

test("a plan with no boxes is pointed to taskloom plan, even where a line of it looks like a table's header", async () => {
  const path = saved(
    "# Shed\n\nName, status, due\nFirst the floor, then the walls, then the roof.\n",
    "PLAN.md",
  );
  await expect(imported(path)).rejects.toThrow("`taskloom plan`");
  await expect(imported(saved("Build a shed.", "PLAN.md"))).rejects.toMatchObject({
    details: { is_prose: true },
  });
});
