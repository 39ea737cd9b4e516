import { createMemoryStore, createTaskList, type TaskloomError } from "@taskloom/core";
import { expect } from "vitest";

export const MINUTE = 60_000;

/** Two actors on one list, under a clock that only the test moves. */
export function sharedList() {
  const store = createMemoryStore();
  let time = Date.parse("2027-03-10T12:00:00Z");
  const as = (actor: string, owner = "team") =>
    createTaskList(store, { owner, actor, clock: () => new Date(time) });
  const pass = (ms: number) => {
    time += ms;
  };
  return { store, as, first: as("first"), second: as("second"), pass };
}

export async function refusal(call: Promise<unknown>) {
  const outcome = await call.then(
    (value) => ({ value }),
    (error: TaskloomError) => error,
  );
  if ("value" in outcome) throw new Error(`Not refused: ${JSON.stringify(outcome.value)}`);
  return `${outcome.code}: ${outcome.message}`;
}

export const idsOf = (page: { tasks: { id: string }[] }) => page.tasks.map((task) => task.id);
export const titled = (...titles: string[]) => titles.map((title) => ({ title }));

export const thrown = (call) =>
  call.then(
    () => expect.unreachable("It was not refused"),
    (error) => error,
  );
