/** Writes the types of the server's answers, for the page's JSDoc, from the OpenAPI description. */

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const DESCRIBE = `
import json
from kockice.web.app import make_app
from kockice.web.hosting.settings import Settings
print(json.dumps(make_app(Settings("")).openapi()["components"]))`;

// Python's TableJson is the page's Table. A field's title would become a type of its own.
const described = execFileSync(".venv/bin/python", ["-c", DESCRIBE], { encoding: "utf8" });
const components = JSON.parse(described.replaceAll('Json"', '"'), (key, value) =>
  key === "title" && typeof value === "string" ? undefined : value,
);
const names = Object.keys(components.schemas);
const any = { anyOf: names.map((name) => ({ $ref: `#/components/schemas/${name}` })), components };
const options = { additionalProperties: false, ignoreMinAndMaxItems: true };
writeFileSync("src/kockice/page/shell/answers.d.ts", await compile(any, "Answer", options));
