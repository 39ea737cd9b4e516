import { CALLED, FILE_LOADED, type LineState, LOADED, NOT_RUN, type NoteLine } from "./line-states.js";

export const PYTHON_LOG = ".python";

/**
 * Python that marks the changed statements as their file is compiled on import. Tracing would slow every call down
 * several times before Python 3.12, and has room for one tool, which is often the project's coverage.py.
 */
export const WATCH_LINES = String.raw`
def _watch_lines(watched, log):
    import builtins, json, os, sys
    from importlib.machinery import SourceFileLoader

    # Taken now, since a test may replace them with mocks.
    open_file, write, close, absolute = os.open, os.write, os.close, os.path.abspath

    class Marks(dict):
        def __missing__(self, entry):
            self[entry] = None
            try:
                file = open_file(log, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600)
                write(file, entry.encode() + b"\n")
                close(file)
            except OSError:
                pass

    marks = builtins.__taskloom_ran__ = Marks()

    def marked(path, source, starts):
        import ast

        changed = set(watched[path])
        first_line = lambda node: min(each.lineno for each in [node, *getattr(node, "decorator_list", [])])
        lines_in = lambda first, last: sorted(changed.intersection(range(first, max(first, last) + 1)))

        def mark(lines, state, place):
            marks[json.dumps([path, lines, ${NOT_RUN}])]
            entry = json.dumps([path, lines, state])
            starts[place.lineno, state] = entry
            statement = ast.parse("__taskloom_ran__[%r]" % entry).body[0]
            for node in ast.walk(statement):
                ast.copy_location(node, place)
            return statement

        # The lines of a header such as "def" or "except" have run once its block has been entered.
        def visit(block, state, header):
            statements = []
            for node in block:
                is_text = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
                if is_text or getattr(node, "module", None) == "__future__":
                    statements.append(node)
                    continue
                body, cases = getattr(node, "body", []), getattr(node, "cases", [])
                end = first_line(body[0]) - 1 if body else node.lineno if cases else node.end_lineno
                own = lines_in(first_line(node), max(end, node.lineno))
                if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
                    # Numba and its like compile the function themselves, and would not know the mark.
                    if not any("jit" in ast.dump(each) for each in node.decorator_list):
                        node.body = visit(body, ${CALLED}, own)
                    own = []
                else:
                    for field in ("body", "orelse", "finalbody"):
                        if getattr(node, field, None):
                            setattr(node, field, visit(getattr(node, field), state, []))
                    for clause in getattr(node, "handlers", cases):
                        first = getattr(clause, "pattern", clause).lineno
                        clause.body = visit(clause.body, state, lines_in(first, first_line(clause.body[0]) - 1))
                    is_lambda = isinstance(getattr(node, "value", None), ast.Lambda)
                    if state == ${LOADED} and (is_lambda or isinstance(node, (ast.ClassDef, ast.Pass))):
                        own = []
                if own or header:
                    statements.append(mark(header + own, state, node))
                statements.append(node)
                header = []
            return statements + [mark(header, state, block[0])] if header else statements

        tree = ast.parse(source, path)
        tree.body = visit(tree.body, ${LOADED}, [])
        marks[json.dumps([path, [], ${NOT_RUN}])]
        return tree

    get_code = SourceFileLoader.get_code

    def get_marked_code(loader, name):
        path = absolute(loader.path)
        if path not in watched:
            return get_code(loader, name)
        return compile(marked(path, loader.get_data(path), {}), loader.path, "exec", dont_inherit=True)

    SourceFileLoader.get_code = get_marked_code

    # A script that is run by its name is never imported, so that one process is traced.
    script = getattr(sys, "argv", [""])[0]
    if absolute(script) in watched:
        starts, script_path = {}, absolute(script)
        with open(script, "rb") as file:
            marked(script_path, file.read(), starts)

        def trace(frame, event, _):
            if frame.f_code.co_filename not in (script, script_path):
                return None
            is_function = frame.f_code.co_flags & 1
            entry = event == "line" and starts.get((frame.f_lineno, ${CALLED} if is_function else ${LOADED}))
            entry and marks[entry]
            return trace

        sys.settrace(trace)
`;

export function readPythonLines(log: string, note: NoteLine): void {
  for (const entry of log.split("\n").slice(0, -1)) {
    const [file, lines, state]: [string, number[], LineState] = JSON.parse(entry);
    for (const line of [FILE_LOADED, ...lines]) note(file, line, state);
  }
}
