"use client";

import type { PastVerification } from "@countonce/db/reads";
import { adviceOn, adviceOnDamage, formatCount, VERIFICATIONS } from "@countonce/pipeline-core/display";
import { Button } from "@mantine/core";
import type { ReactNode } from "react";
import { IfMay } from "../../components/actor.tsx";
import { Panel } from "../../components/layout.tsx";
import { Notice } from "../../components/notice.tsx";
import { Table } from "../../components/table.tsx";
import { Tag } from "../../components/tag.tsx";
import { FileText } from "../../components/text.tsx";
import { LocalTime } from "../../components/time.tsx";
import { useAction } from "../../components/use-action.ts";
import { Rebuild } from "./rebuild.tsx";

function Results({ results }: Pick<PastVerification, "results">): ReactNode {
  const advice = adviceOn(results);
  return (
    <>
      {advice ? (
        <Notice
          tone="bad"
          title={
            adviceOnDamage(results)
              ? "Something differs, so totals may be wrong"
              : "Your books need a correction"
          }
          message={advice}
        >
          {results
            .flatMap(({ examples }) => examples)
            .map((example) => (
              <p key={example}>
                <FileText>{example}</FileText>
              </p>
            ))}
        </Notice>
      ) : (
        <Notice tone="good" title="Everything agrees with the ledger" />
      )}
      <Table
        label="Verification"
        rows={results}
        keyOf={({ check }) => check}
        columns={[
          { label: "Check", layout: "prose", cell: ({ check }) => VERIFICATIONS[check] },
          { label: "Compared", layout: "number", cell: ({ checked }) => formatCount(checked) },
          {
            label: "Result",
            cell: ({ differing }) =>
              differing === 0 ? (
                <Tag tone="good">passed</Tag>
              ) : (
                <Tag tone="bad">
                  {formatCount(differing)} {differing === 1 ? "differs" : "differ"}
                </Tag>
              ),
          },
        ]}
      />
    </>
  );
}

export function Verification({ last }: { last: PastVerification | undefined }): ReactNode {
  const { post, busy, problem } = useAction("verify");
  return (
    <Panel
      title="Verification"
      note={
        last && (
          <>
            Last made <LocalTime at={last.at} />, asked by <FileText>{last.actor}</FileText>.
          </>
        )
      }
      aside={
        <>
          <Rebuild />
          <IfMay right="verify">
            <Button size="xs" loading={busy} onClick={() => post({})}>
              Verify now
            </Button>
          </IfMay>
        </>
      }
    >
      {problem && <Notice tone="bad" title="The verification did not finish" message={problem} />}
      {last ? (
        <Results results={last.results} />
      ) : (
        <p>
          None has been made yet. A verification recomputes everything from the ledger, and changes nothing.
          The worker makes one each night.
        </p>
      )}
    </Panel>
  );
}
