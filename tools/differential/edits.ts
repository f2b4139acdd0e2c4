// The ways in which a writer changes a manifest or builds a patch from one.

import { isMap, type Json, type JsonMap, type Random } from "./random.ts";

const IDENTITY = ["name", "containerPort", "port", "mountPath", "ip", "topologyKey"];

function identityOf(item: Json | undefined): string | undefined {
  return isMap(item) ? IDENTITY.find((key) => key in item) : undefined;
}

/** The manifest with one part taken from `other`, or dropped where `other` lacks it. */
export function crossed(ours: Json | undefined, other: Json | undefined, random: Random): Json | undefined {
  if (isMap(ours) && isMap(other) && random.chance(0.97)) {
    const keys = [...new Set([...Object.keys(ours), ...Object.keys(other)])];
    const differing = keys.filter((key) => JSON.stringify(ours[key]) !== JSON.stringify(other[key]));
    if (differing.length === 0) {
      return ours;
    }
    const key = random.pick(differing);
    const { [key]: old, ...rest } = ours;
    const value = random.chance(0.02) ? null : crossed(old, other[key], random);
    return value === undefined ? rest : { ...ours, [key]: value };
  }
  if (Array.isArray(ours) && Array.isArray(other) && random.chance(0.7)) {
    const at = random.below(ours.length);
    const [item, key] = [ours[at], identityOf(ours[at])];
    const twin = other.find((candidate) => key && isMap(candidate) && isMap(item) && candidate[key] === item[key]);
    if (twin !== undefined) {
      return ours.with(at, crossed(item, twin, random) ?? twin);
    }
  }
  return other;
}

/** A few branches of the value, with what identifies each list item on the way. */
export function fragment(value: Json, random: Random): Json {
  if (Array.isArray(value)) {
    const items = value.filter(() => random.chance(0.7));
    return items.map((item) => {
      const key = identityOf(item);
      return key && isMap(item) && random.chance(0.6)
        ? { [key]: item[key] ?? null, ...(fragment(item, random) as JsonMap) }
        : item;
    });
  }
  if (!isMap(value)) {
    return value;
  }
  const entries = random.shuffled(Object.entries(value)).slice(0, 1 + random.below(2));
  return Object.fromEntries(entries.map(([key, field]) => [key, fragment(field, random)]));
}

/** The patch with a null or, if it is strategic, a directive here and there. */
export function withRemovals(patch: Json, strategic: boolean, random: Random): Json {
  if (Array.isArray(patch)) {
    const items = patch.map((item) => {
      const key = identityOf(item);
      if (!key || !isMap(item)) {
        return item;
      }
      const deletion = { [key]: item[key] ?? null, $patch: "delete" };
      return strategic && random.chance(0.15) ? deletion : withRemovals(item, strategic, random);
    });
    return strategic && identityOf(patch[0]) && random.chance(0.08) ? [...items, { $patch: "replace" }] : items;
  }
  if (!isMap(patch)) {
    return patch;
  }
  const fields = Object.entries(patch).map(([key, value]): [string, Json] => {
    if (strategic && key === "finalizers" && random.chance(0.3)) {
      return ["$deleteFromPrimitiveList/finalizers", value];
    }
    const isStructural = [...IDENTITY, "metadata", "spec", "template"].includes(key);
    return [key, !isStructural && random.chance(0.12) ? null : withRemovals(value, strategic, random)];
  });
  const directive = random.pick<JsonMap>([{ $patch: "replace" }, { $retainKeys: fields.map(([key]) => key) }]);
  const isOuter = "spec" in patch || "metadata" in patch || identityOf(patch);
  return { ...Object.fromEntries(fields), ...(strategic && !isOuter && random.chance(0.04) ? directive : {}) };
}

function pointers(value: Json, prefix: string): [string, Json][] {
  const children = typeof value === "object" && value !== null ? Object.entries(value) : [];
  return children.flatMap(([key, child]) => {
    const pointer = `${prefix}/${key.replaceAll("/", "~1")}`;
    return [[pointer, child], ...pointers(child, pointer)] as [string, Json][];
  });
}

/** One JSON patch operation, on a place that `known` has or with a value from `other`. */
export function operation(known: JsonMap, other: JsonMap, random: Random): JsonMap {
  const places = (manifest: JsonMap) =>
    pointers(manifest, "").filter(([path]) => !/^\/(apiVersion|kind|metadata(\/name)?|spec)$/.test(path));
  const fallback: [string, Json] = ["/metadata/labels", { tier: "a" }];
  const [here, value] = random.pick([...places(known), fallback]);
  const parents = new Set(["", ...pointers(known, "").map(([path]) => path)]);
  const [there, fresh] = random.pick([
    ...places(other).filter(([path]) => parents.has(path.replace(/\/[^/]*$/, ""))),
    fallback,
  ]);
  return random.pick<JsonMap>([
    { op: "add", path: there, value: fresh },
    { op: "add", path: there.replace(/\/\d+$/, "/-"), value: fresh },
    { op: "replace", path: there, value: fresh },
    { op: "remove", path: here },
    { op: "test", path: here, value },
    { op: random.pick(["copy", "move"]), from: here, path: here.replace(/\/\d+$/, "/0") },
  ]);
}

/** Block YAML down to the last level of maps and lists, which is written as JSON. */
export function toYaml(value: Json): string[] {
  const isFlat = (node: Json) =>
    typeof node !== "object" ||
    node === null ||
    Object.values(node).every((child) => typeof child !== "object" || child === null);
  if (Array.isArray(value)) {
    return value.flatMap((item) =>
      (isFlat(item) ? [JSON.stringify(item)] : toYaml(item)).map((line, n) => (n ? "  " : "- ") + line),
    );
  }
  return Object.entries(value as JsonMap).flatMap(([key, field]) =>
    isFlat(field) ? [`${key}: ${JSON.stringify(field)}`] : [`${key}:`, ...toYaml(field).map((line) => `  ${line}`)],
  );
}
