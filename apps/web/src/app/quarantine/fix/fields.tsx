import type { FixContent } from "@countonce/pipeline/operations";
import { printable } from "@countonce/pipeline-core/printable";
import { Textarea, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { FileText } from "../../../components/text.tsx";
import { joinRecord, splitRecord } from "../../../rules/fix-rows.ts";
import classes from "./editor.module.css";

// A draft ends with the two columns that tie a row to its problem. They are sent, but not shown.
const ADDED_COLUMNS = 2;

function RecordField({
  label,
  drafted,
  onChange,
}: {
  label: string;
  drafted: string;
  onChange(record: string): void;
}): ReactNode {
  const [{ text, added }] = useState(() => splitRecord(drafted));
  return (
    <Textarea
      label={label}
      className={classes.record}
      autosize
      minRows={3}
      spellCheck={false}
      defaultValue={text}
      onChange={({ target }) => onChange(joinRecord(target.value, added))}
    />
  );
}

export function Fields({
  content,
  onChange,
}: {
  content: FixContent;
  onChange(content: FixContent): void;
}): ReactNode {
  if ("records" in content) {
    const { records } = content;
    return records.map((record, row) => (
      <RecordField
        key={row}
        label={`Row ${row + 1}`}
        drafted={record}
        onChange={(edited) => onChange({ records: records.with(row, edited) })}
      />
    ));
  }
  const { columns, rows } = content;
  return rows.map((cells, row) =>
    !Array.isArray(cells) ? (
      <Textarea
        key={row}
        label={`Row ${row + 1}`}
        description={`It needs one value for each of these, with commas between: ${columns.slice(0, -ADDED_COLUMNS).map(printable).join(", ")}. Put quotes round a value that has a comma.`}
        className={classes.record}
        autosize
        spellCheck={false}
        value={cells.text}
        onChange={({ target }) =>
          onChange({ columns, rows: rows.with(row, { ...cells, text: target.value }) })
        }
      />
    ) : (
      <fieldset key={row} className={classes.row}>
        <legend>Row {row + 1}</legend>
        {columns.slice(0, -ADDED_COLUMNS).map((name, column) => (
          <TextInput
            key={column}
            label={name ? <FileText>{name}</FileText> : `Column ${column + 1}`}
            size="xs"
            spellCheck={false}
            autoComplete="off"
            value={cells[column]}
            onChange={({ target }) =>
              onChange({ columns, rows: rows.with(row, cells.with(column, target.value)) })
            }
          />
        ))}
      </fieldset>
    ),
  );
}
