import { readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { PYTHON_LOG, WATCH_LINES } from "../coverage/python-lines.js";
import { readWithoutWaiting } from "../sandbox/places.js";
import type { ReportPlaces } from "./report-places.js";

const NAME_VARIABLE = "PYTEST_REPORT_NAME";
const UNCLAIMED = ".pytest";

/**
 * A `sitecustomize` module, which Python loads as it starts. It names the process's report, and notes which
 * watched lines run. A pytest plugin would do too, but would stop pytest where a script sets its own PYTHONPATH.
 */
export const pythonStartUp = (places: ReportPlaces): string => `${WATCH_LINES}

def _start():
    import json, os, sys, time
    from urllib.parse import quote

    places = json.loads(${JSON.stringify(JSON.stringify(places))})
    try:
        folder = os.path.relpath(os.getcwd(), places["worktree"])
    except (OSError, ValueError):
        folder = ".."
    name = "%s@%d-%d" % (quote("" if folder == "." else folder, safe=""), time.time() * 1000, os.getpid())
    is_suite = not folder.startswith("..") and "PYTEST_CURRENT_TEST" not in os.environ
    os.environ["${NAME_VARIABLE}"] = name if is_suite else os.path.join("..", "other-report")

    if any(path.endswith(".py") for path in places["lines"]) and sys.version_info >= (3, 8):
        _watch_lines(places["lines"], os.path.join(places["coverage"], "%d${PYTHON_LOG}" % os.getpid()))

    # The installation may have a module of this name too.
    from importlib.machinery import PathFinder
    from importlib.util import module_from_spec

    here = os.path.dirname(__file__)
    others = [path for path in sys.path if os.path.basename(path) != os.path.basename(here)]
    spec = PathFinder.find_spec("sitecustomize", others)
    if spec and spec.loader:
        spec.loader.exec_module(module_from_spec(spec))


if __import__("sys").version_info[0] > 2:
    _start()
`;

/** pytest expands the variable in the report's name. Stopping at an old failure would hide the new ones after it. */
export const pytestOptions = ({ reports }: ReportPlaces): string[] => [
  "--maxfail=0",
  "--continue-on-collection-errors",
  JSON.stringify(`--junitxml=${join(reports, `$${NAME_VARIABLE}${UNCLAIMED}`)}`),
];

/**
 * Renames each finished report. Where a script keeps our start-up module out, every pytest writes to one name, and
 * the next would overwrite the last.
 */
export function claimPytestReports({ reports }: ReportPlaces): void {
  try {
    for (const name of readdirSync(reports).filter((each) => each.endsWith(UNCLAIMED))) {
      if (!/<\/testsuites?>\s*$/.test(readWithoutWaiting(join(reports, name)))) continue;
      const folder = name.slice(0, Math.max(0, name.indexOf("@")));
      renameSync(join(reports, name), join(reports, `${folder}@${Date.now()}-${performance.now()}.xml`));
    }
  } catch {
    // Windows does not rename a file that is still open. The next call will.
  }
}
