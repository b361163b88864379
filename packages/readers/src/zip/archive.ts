import { crc32 } from "node:zlib";
import { LIMITS } from "@countonce/pipeline-core";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import { archiveTooLarge, asRefusal, damagedArchive } from "../refusals.ts";

const MiB = 1024 ** 2;

/** A zip archive, which a workbook is too. Its members' names are alike in any case. */
export class Archive {
  readonly #zip: ZipFile;
  readonly #entries: ReadonlyMap<string, Entry>;

  private constructor(zip: ZipFile, entries: ReadonlyMap<string, Entry>) {
    this.#zip = zip;
    this.#entries = entries;
  }

  /** A zip lists its contents at its end, so it is taken in whole. */
  static async open(blocks: AsyncIterable<Buffer>): Promise<Archive> {
    const taken: Buffer[] = [];
    let size = 0;
    for await (const block of blocks) {
      size += block.length;
      if (size > LIMITS.zipBytes) throw archiveTooLarge(`${LIMITS.zipBytes / 1e6} MB`);
      taken.push(block);
    }
    try {
      const zip = await yauzl.fromBufferPromise(Buffer.concat(taken));
      if (zip.entryCount > LIMITS.zipMembers)
        throw archiveTooLarge(`${LIMITS.zipMembers.toLocaleString("en")} parts`);
      const entries = new Map<string, Entry>();
      for await (const entry of zip.eachEntry()) {
        if (entries.has(entry.fileName.toLowerCase()))
          throw damagedArchive(`${entry.fileName} is in it twice`);
        entries.set(entry.fileName.toLowerCase(), entry);
      }
      return new Archive(zip, entries);
    } catch (error) {
      throw asRefusal(error);
    }
  }

  get members(): Entry[] {
    return [...this.#entries.values()];
  }

  get comments(): string {
    return [this.#zip, ...this.members].map(({ comment }) => comment).join("\n");
  }

  has(member: string): boolean {
    return this.#entries.has(member.toLowerCase());
  }

  /** Stated sizes can be trusted: yauzl stops a member that unpacks to more. */
  limitSize(members: readonly string[], maxBytes: number, what: string): void {
    const size = members.reduce((sum, member) => sum + this.#entry(member).uncompressedSize, 0);
    if (size > maxBytes) throw archiveTooLarge(`${maxBytes / MiB} MiB for ${what}, once unpacked`);
  }

  async *read(member: string): AsyncGenerator<Buffer> {
    const entry = this.#entry(member);
    let checksum = 0;
    try {
      for await (const block of await this.#zip.openReadStreamPromise(entry)) {
        checksum = crc32(block, checksum);
        yield block;
      }
    } catch (error) {
      throw asRefusal(error);
    }
    if (checksum !== entry.crc32) throw damagedArchive(`${member} has a wrong checksum`);
  }

  #entry(member: string): Entry {
    const entry = this.#entries.get(member.toLowerCase());
    if (!entry) throw damagedArchive(`${member} is missing`);
    return entry;
  }
}
