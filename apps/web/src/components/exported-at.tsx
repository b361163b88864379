import { TextInput } from "@mantine/core";
import type { ReactNode } from "react";

interface Props {
  /** The source's `snapshot_time_from`. */
  from: string | undefined;
  onChange(instant: string | undefined): void;
}

/** The time of a snapshot. */
export function ExportedAt({ from, onChange }: Props): ReactNode {
  const fallback = from
    ? ` Leave it empty to go by the file's ${from === "modified" ? "modification time" : "name"}.`
    : "";
  return (
    <TextInput
      type="datetime-local"
      label="Exported at"
      description={`In this browser's time zone. The latest export of an order wins.${fallback}`}
      required={!from}
      max="9999-12-31T23:59"
      onChange={({ target }) => onChange(new Date(target.value).toJSON() ?? undefined)}
    />
  );
}
