import type { ReactNode } from "react";
import { FileText } from "./text.tsx";
import { LocalTime } from "./time.tsx";

/** When somebody did something, and their note. */
export function Deed({ by, at, note }: { by: string; at: string; note?: string | null }): ReactNode {
  return (
    <>
      <LocalTime at={at} /> by <FileText>{by}</FileText>
      {note && (
        <>
          : <FileText>{note}</FileText>
        </>
      )}
    </>
  );
}
