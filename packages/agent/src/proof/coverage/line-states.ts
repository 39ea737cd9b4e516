/** What became of a line. `LOADED` is for one that runs when its file is imported, such as a constant or an export. */
export const [NOT_RUN, LOADED, CALLED] = [0, 1, 2] as const;
export type LineState = typeof NOT_RUN | typeof LOADED | typeof CALLED;

/** No file has a line 0, so noting it says only that the file was loaded. */
export const FILE_LOADED = 0;
/** Noting this says that a tool rewrote the file and left no source map, so that its lines cannot be followed. */
export const FILE_REWRITTEN = -1;

/** Is told the state of a line in a file, whose path is absolute. Of several states, the highest holds. */
export type NoteLine = (file: string, line: number, state: LineState) => void;
