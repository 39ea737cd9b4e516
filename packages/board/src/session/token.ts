import { createCell } from "../state/cell.js";

// One origin may serve several servers, under different paths.
const KEY = `taskloom.token:${location.pathname}`;

export const token = createCell(localStorage.getItem(KEY) ?? undefined);
/** Why the server turned the last token away. */
export const refusal = createCell<string | undefined>(undefined);

export function keepToken(value: string): void {
  localStorage.setItem(KEY, value);
  refusal.set(undefined);
  token.set(value);
}

export function signOut(reason?: string): void {
  localStorage.removeItem(KEY);
  refusal.set(reason);
  token.set(undefined);
}

// Signing in or out in one tab does so in the others.
addEventListener("storage", () => token.set(localStorage.getItem(KEY) ?? undefined));

/** Gives a check that throws once the page has another token, so that what was begun on one list never goes on in another. */
export function holdSignIn(): () => void {
  const first = token.get();
  return () => {
    if (token.get() !== first) throw new Error("You signed in again before this was finished.");
  };
}
