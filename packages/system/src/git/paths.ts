/** The items of an output that was asked for with `-z`. */
export const items = (output: string): string[] => output.split("\0").filter(Boolean);

/** A pattern for git that matches this one path, relative to the repository's top. */
export const exactly = (path: string): string => `/${path.replace(/[\\*?[ ]/g, "\\$&")}`;
