// node run_python.mjs micropython|pyodide RUNTIME_FOLDER JOB.json, where the job is {files, code}.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [name, folder, jobPath] = process.argv.slice(2);
const { files, code } = JSON.parse(readFileSync(jobPath, "utf8"));
const runtime = await import(pathToFileURL(`${folder}/${name}.mjs`));
const python = await (name === "pyodide"
  ? runtime.loadPyodide({ indexURL: folder, stdout: console.log })
  : runtime.loadMicroPython({ stdout: console.log }));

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
