/** What the code that is injected into a test runner has to know. All paths are absolute. */
export interface ReportPlaces {
  worktree: string;
  /** Each runner process writes one file here, named `<its folder, URL-encoded>@<time and process id>`. */
  reports: string;
  /** Source files whose loading is of interest. */
  watched: string[];
  /** A process that loads one of them adds its path to this file, as a line. */
  loadedLog: string;
}
