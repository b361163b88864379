import { posix } from "node:path";
import { LIMITS } from "@countonce/pipeline-core";
import { damagedArchive, notText } from "../refusals.ts";
import type { Archive } from "../zip/archive.ts";
import { builtInStyle, customStyle, type NumberStyle } from "./numbers.ts";
import { RichText } from "./rich-text.ts";
import { isTrue, readXml } from "./xml.ts";

/** Far more than the lists of a workbook's members and sheets need. */
const INDEX_BYTES = 8 * 1024 ** 2;

export interface Sheet {
  name: string;
  member: string;
}

/** What is needed to read any of the sheets. */
export interface Workbook {
  archive: Archive;
  sheets: Sheet[];
  strings: string[];
  styles: NumberStyle[];
  is1904: boolean;
  /** Its writer left the formulas for a spreadsheet to work out. */
  isUncalculated: boolean;
}

interface Relation {
  kind: string;
  member: string;
}

export async function openWorkbook(archive: Archive): Promise<Workbook> {
  const main = membersOfKind(await readRelations(archive, ""), "officeDocument")[0];
  if (!main?.endsWith(".xml")) throw notWorkbook();
  const relations = await readRelations(archive, main);

  const sheets: Sheet[] = [];
  let is1904 = false;
  let isUncalculated = false;
  archive.limitSize([main], INDEX_BYTES, "its list of sheets");
  await readXml(archive, main, {
    open(element, attributes) {
      if (element === "workbookPr") is1904 ||= isTrue(attributes().date1904);
      if (element === "calcPr") isUncalculated = isTrue(attributes().fullCalcOnLoad);
      if (element !== "sheet") return;
      const { name = "", id = "" } = attributes();
      const relation = relations.get(id);
      if (!relation) throw damagedArchive("a sheet is missing");
      if (relation.kind === "worksheet") sheets.push({ name, member: relation.member });
    },
  });
  if (sheets.length === 0) throw notWorkbook();
  if (new Set(sheets.map(({ member }) => member.toLowerCase())).size < sheets.length)
    throw damagedArchive("a sheet is listed twice");

  const [stringsMember] = membersOfKind(relations, "sharedStrings");
  const [stylesMember] = membersOfKind(relations, "styles");
  const held = [stringsMember, stylesMember].filter((member) => member !== undefined);
  archive.limitSize(held, LIMITS.workbookMemoryBytes, "its shared text and styles");
  archive.limitSize(
    sheets.map(({ member }) => member),
    LIMITS.workbookUnpackedBytes,
    "its sheets",
  );
  const strings = stringsMember ? await readStrings(archive, stringsMember) : [];
  const styles = stylesMember ? await readStyles(archive, stylesMember) : [];
  return { archive, sheets, strings, styles, is1904, isUncalculated };
}

function notWorkbook(): Error {
  return notText("a document other than an XLSX workbook");
}

function membersOfKind(relations: Map<string, Relation>, kind: string): string[] {
  return [...relations.values()].filter((relation) => relation.kind === kind).map(({ member }) => member);
}

/** The members that this one refers to, by id. */
async function readRelations(archive: Archive, owner: string): Promise<Map<string, Relation>> {
  const folder = posix.dirname(owner);
  const list = posix.join(folder, "_rels", `${posix.basename(owner)}.rels`);
  const relations = new Map<string, Relation>();
  if (!archive.has(list)) return relations;
  archive.limitSize([list], INDEX_BYTES, "its list of parts");
  await readXml(archive, list, {
    open(element, attributes) {
      if (element !== "Relationship") return;
      const { Id = "", Type = "", Target = "" } = attributes();
      relations.set(Id, { kind: posix.basename(Type), member: posix.resolve("/", folder, Target).slice(1) });
    },
  });
  return relations;
}

async function readStrings(archive: Archive, member: string): Promise<string[]> {
  const strings: string[] = [];
  const rich = new RichText();
  await readXml(archive, member, {
    open() {},
    close(element, text) {
      if (element === "si") strings.push(rich.take());
      else rich.close(element, text);
    },
  });
  return strings;
}

async function readStyles(archive: Archive, member: string): Promise<NumberStyle[]> {
  const custom = new Map<number, NumberStyle>();
  const styles: NumberStyle[] = [];
  // Other lists hold elements of the same names, for named and conditional styles.
  let list: string | undefined;
  await readXml(archive, member, {
    open(element, attributes) {
      if (element === "numFmts" || element === "cellXfs") list = element;
      if (list === "numFmts" && element === "numFmt") {
        const { numFmtId, formatCode = "" } = attributes();
        custom.set(Number(numFmtId), customStyle(formatCode));
      } else if (list === "cellXfs" && element === "xf") {
        const id = Number(attributes().numFmtId);
        styles.push(custom.get(id) ?? builtInStyle(id));
      }
    },
    close(element) {
      if (element === list) list = undefined;
    },
  });
  return styles;
}
