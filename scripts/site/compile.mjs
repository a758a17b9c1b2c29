// Runs compiling.py in Pyodide, since bytecode has to be made by the Python that will run it.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [game, assets] = process.argv.slice(2);
const python = await loadPyodide();
python.mountNodeFS("/game", game);
python.mountNodeFS("/assets", assets);
python.runPython(readFileSync(new URL("compiling.py", import.meta.url), "utf8"));
