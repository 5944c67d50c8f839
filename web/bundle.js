// Usage: node bundle.js ENGINE_FOLDER OUTPUT
// Packs the page, its fonts and the engine into one HTML file.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const [engine, output] = process.argv.slice(2);
const read = (path) => readFileSync(path, "utf8");

function bundled(entry, options = {}) {
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    charset: "utf8",
    loader: { ".woff2": "dataurl" },
    target: ["chrome108", "firefox113", "safari16.4"],
    ...options,
  });
  return outputFiles[0].text;
}

const wasm = gzipSync(readFileSync(join(engine, "engine.wasm")), { level: 9 }).toString("base64");
const script = bundled("src/main.tsx", { format: "esm" });
const packages = Object.keys(JSON.parse(read("package.json")).dependencies);
const parts = {
  style: bundled("src/styles/index.css"),
  script,
  scriptHash: createHash("sha256").update(script).digest("base64"),
  engine:
    read(join(engine, "engine.js")) +
    bundled("src/engine/worker.ts", { define: { PACKED_WASM: JSON.stringify(wasm) } }),
  licences: [
    read("../LICENSE"),
    ...packages.map((name) => `${name}\n${read(`node_modules/${name}/LICENSE`)}`),
  ].join("\n"),
};

const page = read("src/index.html").replace(/(?:\/\* )?\{\{(\w+)\}\}(?: \*\/)?/g, (_, name) => {
  if (/<\/(script|style)|<!--|-->/i.test(parts[name])) throw new Error(`${name} would end its tag`);
  return parts[name];
});
mkdirSync(dirname(output), { recursive: true });
writeFileSync(output, page);
console.error(`Built ${output} (${Math.round(Buffer.byteLength(page) / 1000)} kB)`);
