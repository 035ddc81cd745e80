import { badge, button, card, heading } from "../components/controls.js";
import { get, withToken } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { capitalised } from "../lib/format.js";

const DEEPEST = 4;

export default async function ({ root, signal, title }) {
  title("API");
  const { paths, components, info } = await get("/openapi.json", {}, signal);
  const operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ path, method, ...operation })),
  );
  const groups = Map.groupBy(operations, ({ tags }) => tags[0]);
  const typeOf = (schema) => describe(schema, components.schemas, 0);
  const source = h(
    "a.button",
    { href: withToken("/api/openapi.json"), download: "openapi.json" },
    "openapi.json",
  );
  const cards = [...groups].map(([tag, members]) =>
    card(
      capitalised(tag),
      h(
        "div",
        null,
        members.map((one) => entry(one, typeOf)),
      ),
    ),
  );
  fill(root, heading("API", source), h("p.muted", null, info.description), cards);
}

function entry(
  { path, method, summary, description, parameters = [], requestBody, responses },
  typeOf,
) {
  const jsonOf = (part) => part?.content?.["application/json"]?.schema;
  const block = (name, text) => text && [h("h3", null, name), h("pre", null, text)];
  const given = parameters.map(
    ({ name, required, schema }) => `${name}${required ? "" : "?"}: ${typeOf(schema)}`,
  );
  const [body, answer] = [jsonOf(requestBody), jsonOf(responses[200])];
  const result = h("div");
  const run = async () =>
    fill(
      result,
      h("pre", null, JSON.stringify(await get(path.slice("/api".length)), null, 2).slice(0, 4000)),
    );
  const simple = method === "get" && !parameters.some(({ required }) => required);
  return h(
    "details.operation",
    null,
    h(
      "summary",
      null,
      badge(method.toUpperCase(), method === "get" ? "plain" : "warn"),
      h("code", null, path),
      h("span.muted", null, capitalised(summary.toLowerCase())),
    ),
    h(
      ".stack",
      null,
      description && h("p", null, description),
      block("Parameters", given.join("\n")),
      block("Body", body && typeOf(body)),
      block("Answer", answer && typeOf(answer)),
      simple && [h(".row", null, button({ label: "Try it", run })), result],
    ),
  );
}

/** A JSON schema, written as a TypeScript type would be. */
function describe(schema, schemas, depth) {
  const inner = (part) => describe(part, schemas, depth);
  if (schema.$ref) {
    const name = schema.$ref.split("/").at(-1);
    return depth < DEEPEST ? inner(schemas[name]) : name;
  }
  if (schema.anyOf) return schema.anyOf.map(inner).join(" | ");
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(" | ");
  if (schema.prefixItems) return `[${schema.prefixItems.map(inner).join(", ")}]`;
  if (schema.items) return `${inner(schema.items)}[]`;
  if (typeof schema.additionalProperties === "object")
    return `{[key]: ${inner(schema.additionalProperties)}}`;
  if (!schema.properties) return schema.type ?? "any";
  const indent = "  ".repeat(depth);
  const lines = Object.entries(schema.properties).map(
    ([name, part]) =>
      `${indent}  ${name}${schema.required?.includes(name) ? "" : "?"}: ${describe(part, schemas, depth + 1)}`,
  );
  return `{\n${lines.join("\n")}\n${indent}}`;
}
