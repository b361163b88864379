"use client";

import { describeRatesLoad, type RatesSummary } from "@countonce/pipeline-core/display";
import { Button, Stack } from "@mantine/core";
import { type FormEvent, type ReactNode, useState } from "react";
import { FileDrop } from "../../../components/file-drop.tsx";
import { Panel } from "../../../components/layout.tsx";
import { Notice } from "../../../components/notice.tsx";
import { useAction } from "../../../components/use-action.ts";

const ECB_HISTORY = "https://www.ecb.europa.eu/stats/eurofxref/eurofxref-hist.zip";

export function LoadRates(): ReactNode {
  const { post, busy, problem } = useAction("rates/load");
  const [file, setFile] = useState<File>();
  const [summary, setSummary] = useState<RatesSummary>();
  const [title, ...details] = summary ? describeRatesLoad(summary) : [];

  async function load(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    setSummary(undefined);
    setSummary(await post({ name: file?.name }, file));
    // A browser cannot read a chosen file again once it has been mended, so it must be chosen anew.
    form.reset();
  }

  return (
    <Panel title="Load rates" note="A file is loaded whole or not at all. Sending one again is safe.">
      <form onSubmit={load}>
        <Stack gap="sm" align="stretch">
          <p>
            Use the European Central Bank's{" "}
            <a href={ECB_HISTORY} rel="noreferrer">
              history of rates
            </a>
            , zipped or not. You download it yourself: countonce fetches nothing. Or use a file with the
            columns date, from, to and rate, in which <code>2026-03-06,USD,AUD,1.5</code> says that 1 USD buys
            1.5 AUD.
          </p>
          <FileDrop
            label="File of rates"
            description="Choose one, or drop it here."
            required
            onChange={([chosen]) => setFile(chosen)}
          />
          <div>
            <Button type="submit" loading={busy}>
              Load the rates
            </Button>
          </div>
          {problem && <Notice tone="bad" title="No rate was loaded" message={problem} />}
          {title && <Notice tone="good" title={title} message={details.join("\n")} />}
        </Stack>
      </form>
    </Panel>
  );
}
