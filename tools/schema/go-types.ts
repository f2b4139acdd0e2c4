// The type descriptions that Go links into a program for reflection. They tell what OpenAPI does not:
// which fields are pointers, which are left out when empty, and in what order they come.

import type { Elf } from "./elf.ts";

const KINDS: Record<number, string> = {
  1: "bool",
  5: "int32",
  6: "int64",
  8: "uint8",
  14: "float64",
  21: "map",
  22: "pointer",
  23: "slice",
  24: "string",
  25: "struct",
};
/** Every description starts with a part of this size; what is particular to its kind follows. */
const COMMON_SIZE = 48;
const PARTICULAR_SIZE: Record<string, number> = { pointer: 8, slice: 8, struct: 32, map: 64 };
const FIELD_SIZE = 24;
const NAMED = 4;
const HAS_TAG = 2;

export interface GoField {
  /** The parts of its `json` tag: the name, then options such as `omitempty`. */
  json: string[];
  type: GoType;
}

export class GoType {
  constructor(
    private readonly elf: Elf,
    private readonly address: number,
  ) {}

  get kind(): string {
    return KINDS[this.elf.at(this.address).readUInt8(23) & 0x1f] ?? "other";
  }

  /** The name that OpenAPI gives a declared type, such as `io.k8s.api.core.v1.Pod`. */
  get model(): string | undefined {
    const common = this.elf.at(this.address);
    if (!(common.readUInt8(20) & NAMED)) return undefined;
    const name = this.text(common.readInt32LE(40));
    if (!name.includes(".")) return undefined;
    const [host = "", ...folders] = this.text(
      common.readInt32LE(COMMON_SIZE + (PARTICULAR_SIZE[this.kind] ?? 0)),
    ).split("/");
    return [...host.split(".").reverse(), ...folders, name.slice(name.indexOf(".") + 1)].join(".");
  }

  /** What a pointer points to, or a slice or map holds. */
  get element(): GoType {
    return new GoType(this.elf, this.elf.pointer(this.address + COMMON_SIZE + (this.kind === "map" ? 8 : 0)));
  }

  get fields(): GoField[] {
    const first = this.elf.pointer(this.address + COMMON_SIZE + 8);
    return Array.from({ length: this.elf.pointer(this.address + COMMON_SIZE + 16) }, (_, index) => {
      const at = first + index * FIELD_SIZE;
      const { tag } = readName(this.elf.at(this.elf.pointer(at)));
      const json = (/json:"([^"]*)"/.exec(tag)?.[1] ?? "").split(",");
      return { json, type: new GoType(this.elf, this.elf.pointer(at + 8)) };
    });
  }

  private text(offset: number): string {
    return readName(this.elf.at(typesStart(this.elf) + offset)).name;
  }
}

/** Every declared struct that the program points to, by OpenAPI name. */
export function declaredStructs(elf: Elf): Map<string, GoType> {
  const links = elf.section(".data.rel.ro.typelink");
  const structs = new Map<string, GoType>();
  for (let at = 0; at < links.size; at += 4) {
    const type = new GoType(elf, typesStart(elf) + elf.at(links.address + at).readInt32LE());
    const model = type.kind === "pointer" && type.element.kind === "struct" && type.element.model;
    if (model) structs.set(model, type.element);
  }
  return structs;
}

function typesStart(elf: Elf): number {
  return elf.section(".data.rel.ro").address;
}

/** A name is a byte of flags, then its text and perhaps a tag, each after its length as a varint. */
function readName(bytes: Buffer): { name: string; tag: string } {
  let at = 1;
  const readText = () => {
    let length = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      const byte = bytes.readUInt8(at++);
      length |= (byte & 0x7f) << shift;
      more = byte >= 0x80;
    }
    at += length;
    return bytes.toString("utf8", at - length, at);
  };
  return { name: readText(), tag: bytes.readUInt8(0) & HAS_TAG ? readText() : "" };
}
