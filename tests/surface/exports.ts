// What the package exports, as `deno doc` sees it: a line for each name, member and alternative.

import { fileURLToPath } from "node:url";

const listed = (types, separator = ", ") => types.map(typeText).join(separator);
const mark = (optional) => optional ? "?" : "";
const typeArguments = (types) => types?.length ? `<${listed(types)}>` : "";
const bracketed = (type) =>
  /^(union|intersection|fnOrConstructor)$/.test(type.kind) ? `(${typeText(type)})` : typeText(type);

function literalText(value, repr) {
  if (value.kind === "template") return `\`${repr}\``;
  return value.kind === "string" ? JSON.stringify(value.string) : repr;
}

const TYPE_TEXT = {
  array: (value) => `${bracketed(value)}[]`,
  fnOrConstructor: (value) => `(${parameters(value.params)}) => ${typeText(value.tsType)}`,
  indexedAccess: (value) => `${typeText(value.objType)}[${typeText(value.indexType)}]`,
  intersection: (value) => value.map(bracketed).join(" & "),
  keyword: (value) => value,
  literal: literalText,
  parenthesized: typeText,
  this: () => "this",
  tuple: (value) => `[${listed(value)}]`,
  typeLiteral: (value) => `{ ${members(value).join("; ")} }`,
  typeOperator: (value) => `${value.operator} ${bracketed(value.tsType)}`,
  typePredicate: (value) => `${value.param.name} is ${typeText(value.type)}`,
  typeRef: (value) => value.typeName + typeArguments(value.typeParams),
  union: (value) => listed(value, " | "),
};

function typeText({ kind, value, repr }) {
  if (!TYPE_TEXT[kind]) throw new Error(`no text for a type of the kind "${kind}"`);
  return TYPE_TEXT[kind](value, repr);
}

/** Its name is left out, since no caller depends on that. */
function parameter(given) {
  const type = typeText(given.tsType ?? given.left.tsType);
  if (given.kind === "rest") return `...${type}`;
  return type + mark(given.optional || given.kind === "assign");
}

const parameters = (given = []) => given.map(parameter).join(", ");
const signature = ({ params, returnType }) =>
  `(${parameters(params)})${returnType ? `: ${typeText(returnType)}` : ""}`;

function member({ name, isStatic, optional, kind, tsType, functionDef, ...rest }) {
  const head = `${isStatic ? "static " : ""}${name}${mark(optional)}`;
  if (kind === "getter") return `${head}: ${typeText(functionDef.returnType)}`;
  return head + (tsType ? `: ${typeText(tsType)}` : signature(functionDef ?? rest));
}

function members({ constructors = [], properties = [], methods = [] }) {
  return [...constructors, ...properties, ...methods]
    .filter(({ accessibility, jsDoc }) =>
      accessibility !== "private" && !jsDoc?.tags?.some(({ kind }) => kind === "internal")
    )
    .map(member);
}

const bodyOf = (name, def) => members(def).map((text) => `${name}.${text}`);

const LINES = {
  class: (name, def) => [`${name} (class)`, ...bodyOf(name, def)],
  function: (name, def) => [name + signature(def)],
  interface: (name, def) => [
    `${name} (interface)`,
    ...(def.extends ?? []).map((base) => `${name} extends ${typeText(base)}`),
    ...bodyOf(name, def),
  ],
  typeAlias: (name, { tsType }) =>
    tsType.kind === "union"
      ? tsType.value.map((type) => `${name} can be ${typeText(type)}`)
      : [`${name} = ${typeText(tsType)}`],
  variable: (name, { tsType }) => [`${name}: ${typeText(tsType)}`],
};

/** The lines for a module, given by its path from the project's root. */
export async function exportsOf(path) {
  const { success, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["doc", "--json", path],
    env: { NO_COLOR: "1" },
    cwd: fileURLToPath(new URL("../..", import.meta.url)),
  }).output();
  const text = new TextDecoder().decode(success ? stdout : stderr);
  if (!success) throw new Error(text);
  const [{ symbols }] = Object.values(JSON.parse(text).nodes);
  return symbols.flatMap(({ name, declarations }) =>
    declarations.filter(({ declarationKind }) => declarationKind === "export")
      .flatMap(({ kind, def }) => LINES[kind](name, def))
  );
}
