/** What the code that is injected into a test runner has to know. All paths are absolute. */
export interface ReportPlaces {
  worktree: string;
  /** Each runner process writes one file here, named `<its folder, URL-encoded>@<time and process id>`. */
  reports: string;
  /** For each changed source file, the lines of which it is asked whether they run. */
  lines: Record<string, number[]>;
  /** Where processes write down which of those ran. */
  coverage: string;
  /** A file that lists the sources whose lines have all run by now, each ended by a zero byte. */
  settled: string;
}
