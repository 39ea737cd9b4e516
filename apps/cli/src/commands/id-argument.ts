import { Argument, InvalidArgumentError } from "commander";

function refuseBlank(id: string): string {
  // Mostly a shell variable that was not set. The tools would read it as "any task".
  if (id.trim() === "") throw new InvalidArgumentError("It is blank");
  return id;
}

export const requiredId = (): Argument => new Argument("<id>", "T-007, or just 7").argParser(refuseBlank);

export const optionalId = (help: string): Argument => new Argument("[id]", help).argParser(refuseBlank);

/** Ids with commas between them, as the command line itself prints them, are several. */
function collectIds(text: string, earlier: string[] = []): string[] {
  const isList = /^(\s*(#|t-?)?\d+\s*,)+\s*((#|t-?)?\d+\s*)?$/i.test(refuseBlank(text));
  return [...earlier, ...(isList ? text.split(/[\s,]+/).filter(Boolean) : [text])];
}

export const requiredIds = (): Argument =>
  new Argument("<ids...>", "T-007, or just 7. Several make one change, with one undo").argParser(collectIds);

export const optionalIds = (help: string): Argument => new Argument("[ids...]", help).argParser(collectIds);

/** A batch has another kind of reply, so one task is named on its own. */
export const targetOf = (ids: string[]): { task_id?: string; task_ids?: string[] } =>
  ids.length === 1 ? { task_id: ids[0] } : { task_ids: ids };
