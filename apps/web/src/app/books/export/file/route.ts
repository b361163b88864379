import { journalFiles, zipOfFiles } from "@countonce/pipeline/books";
import { CountonceError, requireRight } from "@countonce/pipeline-core";
import { journalFormat } from "../../../../actions/takes.ts";
import { download } from "../../../../data/download.ts";
import { queryOf, wholeNumber } from "../../../../data/parameters.ts";
import { route } from "../../../../data/route.ts";
import { readOfSample } from "../../view.ts";

function* whole(content: string | Uint8Array): Generator<string | Uint8Array> {
  yield content;
}

/** `file` counts from 1. Without it, all the files come as one zip. */
export const GET = route(async ({ db, actor, request }) => {
  requireRight(actor, "export");
  const query = queryOf(request);
  const [number, format] = [wholeNumber(query.number, "export"), journalFormat(query.format)];
  const ofSample = await readOfSample(db, query);
  const files = await journalFiles(db, number, format, { actor, ofSample });
  if (!query.file) {
    const fileName = `countonce-${ofSample ? "sample-" : ""}export-${number}-${format}.zip`;
    return download(request, { fileName, type: "application/zip", pieces: whole(zipOfFiles(files)) });
  }
  const file = files[wholeNumber(query.file, "file") - 1];
  if (!file) throw new CountonceError("not_found", `Export ${number} has no such file. Check the link.`);
  return download(request, {
    fileName: file.name,
    type: "application/octet-stream",
    pieces: whole(file.text),
  });
});
