export { textsIn, Unsearchable } from "./all-text.ts";
export { isMarkup } from "./bank/detect.ts";
export { fromPlainLines, type PlainLines, toPlainLines } from "./delimited/plain-lines.ts";
export { type CopySection, plainTextOfCopy, writeErasedCopy } from "./erased-copy.ts";
export { StreamNeeded } from "./json/singer.ts";
export { RecordsElsewhere } from "./json/wrapper.ts";
export { readRows } from "./read-rows.ts";
export { isErasedCopy } from "./unpack.ts";
export { requireUnpackedSizeFits } from "./unpacked-size.ts";
