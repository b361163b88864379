import {
  CountonceError,
  isTemporaryName,
  LIMITS,
  quoteFirst,
  type ReadOptions,
  type RowChunk,
} from "@countonce/pipeline-core";
import { fileTooLarge, notText } from "../refusals.ts";
import { readWorkbook } from "../workbook/read-workbook.ts";
import { Archive } from "./archive.ts";

/** The members by which Office and OpenDocument files are known. */
const DOCUMENT_MEMBERS = ["_rels/.rels", "mimetype"];
/** Folders, what a Mac adds, and the notes that come with an export. */
const NO_DATA = /\/$|^__MACOSX\/|(?:^|\/)read_?me[^/]*$|\.(?:pdf|png|jpe?g|html?|md)$/i;
const NAMES_SHOWN = 5;

type ReadContent = (bytes: AsyncIterable<Uint8Array>) => AsyncGenerator<RowChunk>;

async function* bytesOfOnlyFile(archive: Archive): AsyncGenerator<Buffer> {
  const files = archive.members.filter(
    ({ fileName }) => !NO_DATA.test(fileName) && !fileName.split("/").some(isTemporaryName),
  );
  const [file] = files;
  if (!file) throw notText("a zip archive with no file of orders in it");
  // They may overlap, and only as batches of their own are they told apart.
  if (files.length > 1) {
    const names = files.map(({ fileName }) => fileName);
    throw new CountonceError(
      "unreadable_file",
      `The zip file holds ${files.length} files (${quoteFirst(NAMES_SHOWN, names)}), and a batch is one. Unzip it, and deliver the files.`,
    );
  }
  if (file.isEncrypted()) throw notText("a zip archive with a password");
  if (file.uncompressedSize > LIMITS.fileBytes) throw fileTooLarge(LIMITS.fileBytes);
  yield* archive.read(file.fileName);
}

/** Reads a workbook, or gives the one file in any other zip archive to `readFile`. Without that, it is refused. */
export async function* readZip(
  blocks: AsyncIterable<Buffer>,
  options: ReadOptions,
  readFile: ReadContent | null,
): AsyncGenerator<RowChunk> {
  const archive = await Archive.open(blocks);
  if (DOCUMENT_MEMBERS.some((member) => archive.has(member))) yield* readWorkbook(archive, options);
  else if (readFile) yield* readFile(bytesOfOnlyFile(archive));
  else throw notText("zipped twice");
}
