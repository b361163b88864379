"use client";

import type { ReactNode } from "react";
import { PageHeader } from "../components/layout.tsx";

export default function Broken({ error }: { error: Error & { digest?: string } }): ReactNode {
  return (
    <PageHeader title="This page could not be shown">
      No data was changed. Reload the page. If that does not help, the cause is{" "}
      {error.digest ? `in the console's log, under ${error.digest}.` : `this: ${error.message}`}
    </PageHeader>
  );
}
