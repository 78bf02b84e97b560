#!/usr/bin/env node
// Rewrites the licence notices that the program and the notebook page carry. Run it after any change of dependencies.
// With --check it writes nothing, and fails if they are out of date.
//
// Cargo says which crates are built in, and each crate's own files are copied as they are. No licence is guessed from
// its text, so no holder's name is lost to a template.

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const ENGINE = ["--no-default-features", "--features=web", "--target=wasm32-unknown-unknown"];
const SYSTEMS = ["x86_64-unknown-linux-gnu", "x86_64-pc-windows-msvc", "aarch64-apple-darwin"];
/** The program in the Python package has the most crates. */
const PROGRAM = ["--features=python", ...SYSTEMS.map((system) => `--target=${system}`)];

/** Each file of notices, and the flags of the builds that it covers. The program holds the page's engine too. */
const NOTICES = { "src/cli/licences/page.txt": [ENGINE], "src/cli/licences/program.txt": [PROGRAM, ENGINE] };

const LICENCE_NAME = /^(licen[cs]e|unlicense|copying|copyright|notice)/i;
/** Licences that lie below a crate's top folder. */
const DEEPER_FILES = { dejavu: ["assets/dejavu-fonts-ttf-2.37/LICENSE"] };

const OPENING = `pencilmark is under the MIT licence. It is built with the Rust crates below,
whose source is on crates.io. Each text follows the crates that it comes with.
Where a crate offers a choice of licences, all of them are given.

It also holds parts of Rust's standard library, which is Copyright (c) The Rust
Project Contributors, under the MIT licence or the Apache License 2.0.`;
const RULE = `\n\n${"-".repeat(80)}\n`;

const cargo = (...words) => execFileSync("cargo", [...words, "--locked"], { encoding: "utf8", maxBuffer: Infinity });

/** The crates whose code is in any of these builds. A macro's crate only runs in the compiler. */
function cratesIn(builds, packages) {
  const trees = builds.map((flags) => cargo("tree", "--edges=normal,no-proc-macro", "--prefix=none", ...flags));
  const built = new Set(trees.join("\n").split("\n").map((line) => line.split(" ", 2).join(" ")));
  return packages.filter(({ name, version }) => built.has(`${name} v${version}`));
}

/** A crate that is published without a licence file gets a text from its manifest. */
function textsOf({ name, manifest_path, license, authors, repository }) {
  const folder = dirname(manifest_path);
  const files = [...readdirSync(folder).filter((file) => LICENCE_NAME.test(file)).sort(), ...(DEEPER_FILES[name] ?? [])];
  if (files.length === 0) {
    const holders = authors.join(", ") || `the authors of ${repository}`;
    return [`Copyright (c) ${holders}\n\nIt is under ${license}, and comes with no text of its own.`];
  }
  return files.map((file) => readFileSync(join(folder, file), "utf8").replace(/[ \t\r\f]+$/gm, "").replace(/^\n+|\n+$/g, ""));
}

/** Texts that differ only in their spacing are given once. */
function notices(crates) {
  const sections = new Map();
  for (const crate of crates) {
    for (const text of textsOf(crate)) {
      const words = text.trim().split(/\s+/).join(" ");
      if (!sections.has(words)) sections.set(words, { text, lines: new Set() });
      sections.get(words).lines.add(`Crate: ${crate.name} ${crate.version} (${crate.license})`);
    }
  }
  const written = [...sections.values()].map(({ text, lines }) => [...lines, "", text].join("\n"));
  return `${[OPENING, ...written].join(RULE)}\n`;
}

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const { packages } = JSON.parse(cargo("metadata", "--format-version=1", "--all-features"));
for (const [file, builds] of Object.entries(NOTICES)) {
  const text = notices(cratesIn(builds, packages));
  if (!process.argv.includes("--check")) {
    writeFileSync(file, text);
  } else if (readFileSync(file, "utf8") !== text) {
    console.error(`${file} is out of date; run .ci/build-licences.mjs`);
    process.exitCode = 1;
  }
}
