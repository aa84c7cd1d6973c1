// node run_python.mjs micropython|pyodide RUNTIME_FOLDER JOB.json, where the job is {files, code}.
// It may also have the worker's two zips, {library, solver}, in base 64.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [name, folder, jobPath] = process.argv.slice(2);
const { files, code, library, solver } = JSON.parse(readFileSync(jobPath, "utf8"));
const stdLibURL = library && `${jobPath}.zip`;
if (library) writeFileSync(stdLibURL, library, "base64");
const runtime = await import(pathToFileURL(`${folder}/${name}.mjs`));
const python = await (name === "pyodide"
  ? runtime.loadPyodide({ indexURL: folder, stdLibURL, stdout: console.log })
  : runtime.loadMicroPython({ stdout: console.log }));

if (solver) python.FS.writeFile("/solver.zip", Buffer.from(solver, "base64"));
for (const [path, text] of Object.entries(files)) {
  python.FS.mkdirTree(`/app/${path}`.replace(/[^/]*$/, ""));
  python.FS.writeFile(`/app/${path}`, text);
}
try {
  python.runPython(`import sys\nsys.path.insert(0, "/app")\n${code}`);
} catch (error) {
  console.error(error.message); // uncaught, Node would print the whole minified runtime
  process.exitCode = 1;
}
