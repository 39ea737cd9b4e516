// Under proof, consent is a person's answer to a question that the task waited on. A model can ask, and cannot answer.
import type { Task } from "@taskloom/core";
import { changesBetween } from "../git/changes.js";
import type { Project } from "../proof/project.js";
import { someOf } from "../refusals.js";

type Asked = Pick<Task, "answered"> | undefined;

const YES = /^\W*(y|yes|yep|yeah|ok|okay|sure|fine|approved?|allow(ed)?|agreed?|go ahead|lgtm)\b/i;
/** An answer with any of these may take back part of its yes, which a program cannot read. */
const RESERVATION = /\b(no(?! (problem|worries))|not|never|but|except|unless|without|leave|keep)\b|n['’]t\b/i;

function mentions(text: string, name: string): boolean {
  const literal = name.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
  return new RegExp(`(?<![\\w./-])(\\./)?${literal}(?![\\w/-]|\\.\\w)`).test(text.replaceAll("\\", "/"));
}

/** Of these names, those that a person said a plain yes to. An answer that names some itself counts for those alone. */
export function consentedFiles(task: Asked, paths: readonly string[]): string[] {
  const { question = "", answer = "" } = task?.answered ?? {};
  const inAnswer = paths.filter((path) => mentions(answer, path));
  const words = inAnswer.reduce((rest, path) => rest.replaceAll(path, ""), answer);
  if (!YES.test(words) || RESERVATION.test(words)) return [];
  if (inAnswer.length > 0) return inAnswer;
  return /\b(only|just)\b/i.test(words) ? [] : paths.filter((path) => mentions(question, path));
}

/** Whether a person said a plain yes to a question that holds this word, such as a step's id. */
export const saidYesTo = (task: Asked, word: string): boolean => consentedFiles(task, [word]).length > 0;

export const howToAskPerson = (id: string, paths: readonly string[]): string =>
  `If the change is meant, set waiting_on of ${id} to a question that says why and names ${someOf(paths, 20)}. A person's plain "yes" allows it.`;

/** Of the files that a change touches, those that a person has allowed this task to change. */
export async function grantsFor(
  { root }: Project,
  task: Asked,
  { base, tree }: { base: string; tree: string },
): Promise<string[]> {
  if (!task?.answered) return [];
  const paths = (await changesBetween(root, base, tree)).map((change) => change.path);
  return consentedFiles(task, paths);
}
