// A 64-bit little-endian ELF executable, read by address as the loader would lay it out.

import { readFileSync } from "node:fs";

const SECTION_HEADER_SIZE = 64;
const RELOCATION_SIZE = 24;
const NO_BITS = 8;

/** A named range of addresses. */
export interface Section {
  name: string;
  address: number;
  offset: number;
  size: number;
}

export class Elf {
  private readonly file: Buffer;
  private readonly sections: Section[];
  /** A position-independent executable leaves its pointers for the loader to fill in. */
  private readonly relocated = new Map<number, number>();

  constructor(path: string) {
    this.file = readFileSync(path);
    if (this.file.toString("latin1", 0, 6) !== "\x7fELF\x02\x01") {
      throw new Error(`${path} is not a 64-bit Linux executable`);
    }
    const header = (index: number) => this.word(0x28) + index * SECTION_HEADER_SIZE;
    const names = this.word(header(this.file.readUInt16LE(0x3e)) + 24);
    this.sections = Array.from({ length: this.file.readUInt16LE(0x3c) }, (_, index) => header(index))
      .filter((at) => this.file.readUInt32LE(at + 4) !== NO_BITS)
      .map((at) => {
        const start = names + this.file.readUInt32LE(at);
        const name = this.file.toString("latin1", start, this.file.indexOf(0, start));
        return { name, address: this.word(at + 16), offset: this.word(at + 24), size: this.word(at + 32) };
      });
    const { offset, size } = this.section(".rela");
    for (let at = offset; at < offset + size; at += RELOCATION_SIZE) {
      this.relocated.set(this.word(at), this.word(at + 16));
    }
  }

  section(name: string): Section {
    const section = this.sections.find((candidate) => candidate.name === name);
    if (!section) throw new Error(`the executable has no section ${name}`);
    return section;
  }

  /** The bytes from an address on. */
  at(address: number): Buffer {
    const section = this.sections.find((each) => address >= each.address && address < each.address + each.size);
    if (!section) throw new Error(`no section holds address ${address.toString(16)}`);
    return this.file.subarray(section.offset + address - section.address);
  }

  /** The pointer or length stored at an address. */
  pointer(address: number): number {
    return this.relocated.get(address) ?? Number(this.at(address).readBigUInt64LE());
  }

  private word(offset: number): number {
    return Number(this.file.readBigUInt64LE(offset));
  }
}
