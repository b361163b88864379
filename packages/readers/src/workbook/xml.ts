/// <reference path="./saxen.d.ts" />
import { LIMITS } from "@countonce/pipeline-core";
import { TextDecoder } from "@exodus/bytes/encoding.js";
import { decodeXML } from "entities/decode";
import { Parser } from "saxen";
import { archiveTooLarge, asRefusal, damagedArchive, ROW_LIMIT } from "../refusals.ts";
import { inBlocks } from "../unpack.ts";
import type { Archive } from "../zip/archive.ts";

export type Attributes = Record<string, string | undefined>;

/** Elements are named without their prefix. */
export interface XmlListener {
  open(name: string, attributes: () => Attributes): void;
  /** `text` is what the element holds, if it holds no other. */
  close?(name: string, text: string): void;
}

/** Reads a member to a listener, and pauses after each block so that the caller can pass on what it has heard. */
export async function* streamXml(
  archive: Archive,
  member: string,
  listener: XmlListener,
): AsyncGenerator<void> {
  const localName = (name: string): string => name.slice(name.indexOf(":") + 1);
  let text = "";
  let depth = 0;
  let bytesSinceTag = 0;
  const parser = new Parser()
    .on("openTag", (name, attributes) => {
      if (++depth > LIMITS.jsonDepth) throw damagedArchive(`${member} is nested too deep`);
      text = "";
      bytesSinceTag = 0;
      listener.open(localName(name), () => {
        const decoded: Attributes = {};
        const written = attributes();
        for (const key in written) decoded[localName(key)] = decodeXML(written[key] ?? "");
        return decoded;
      });
    })
    .on("closeTag", (name) => {
      depth--;
      listener.close?.(localName(name), text);
    })
    .on("text", (piece) => {
      // The parser's own decoding spoils a character past U+FFFF, such as &#128512;.
      text += decodeXML(piece);
    })
    .on("cdata", (piece) => {
      text += piece;
    });

  const decoder = new TextDecoder("utf-8", { fatal: true });
  try {
    for await (const block of inBlocks(archive.read(member))) {
      // The parser holds an unfinished tag or text, and scans it again with each block.
      if (bytesSinceTag > LIMITS.rowBytes) throw archiveTooLarge(`${ROW_LIMIT} for one value`);
      bytesSinceTag += block.length;
      parser.write(decoder.decode(block, { stream: true }));
      yield;
    }
    parser.write(decoder.decode()).end();
  } catch (error) {
    throw asRefusal(error);
  }
  if (depth > 0) throw damagedArchive(`${member} ends early`);
}

/** For a member whose contents are held in memory. */
export async function readXml(archive: Archive, member: string, listener: XmlListener): Promise<void> {
  for await (const _ of streamXml(archive, member, listener));
}

export function isTrue(attribute: string | undefined): boolean {
  return attribute === "1" || attribute === "true";
}
