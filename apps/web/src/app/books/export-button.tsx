"use client";

import { NativeSelect } from "@mantine/core";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { IfMay } from "../../components/actor.tsx";
import { ConfirmDialog } from "../../components/confirm-dialog.tsx";
import { Doubts } from "../../components/doubts.tsx";
import { Dim } from "../../components/text.tsx";
import { links } from "../../links.ts";
import { BriefSums } from "./sums.tsx";
import type { Systems } from "./view.ts";

interface Props extends Systems {
  to: string;
  sample: boolean;
  isReady: boolean;
}

/** The choice of an accounting system, and the button. It ends on the export's page, which has the files. */
export function ExportButton({ to, sample, isReady, systems, usualSystem }: Props): ReactNode {
  const router = useRouter();
  const [format, setFormat] = useState(usualSystem);
  const system = systems.find(({ value }) => value === format)?.label;
  return (
    <IfMay right="export" otherwise={<Dim>Only an admin can export.</Dim>}>
      <NativeSelect
        label="Accounting system"
        value={format}
        data={format ? systems : [{ value: "", label: "Choose" }, ...systems]}
        onChange={({ target }) => setFormat(target.value)}
      />
      <ConfirmDialog
        needs="export"
        label="Preview the export"
        title={`Export up to ${to}`}
        button={{
          size: "sm",
          variant: "filled",
          disabled: !isReady || !format,
        }}
        action="books/export"
        parameters={{ to, format, sample }}
        waiting="Checking and adding up the days…"
        refused="It cannot be exported"
        terms={(preview) => (preview.export === null ? null : { verb: `Make export ${preview.export}` })}
        onDone={(made) => made.export !== null && router.push(links.export(made.export, sample))}
      >
        {(preview) =>
          preview.export === null ? (
            <p>There is nothing to export up to {to}.</p>
          ) : (
            <>
              <p>
                This records export {preview.export}, and gives you its files for {system}. No later export
                has these amounts, so be sure to import it.
              </p>
              <BriefSums {...preview} />
              <Doubts doubts={preview.doubts} />
              {preview.doubts.length > 0 && <p>If they change, a later export has the difference.</p>}
            </>
          )
        }
      </ConfirmDialog>
    </IfMay>
  );
}
