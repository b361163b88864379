"use client";

import type { Books } from "@countonce/pipeline-core";
import { may } from "@countonce/pipeline-core/access";
import { bookAccountOf, labelOfSplit, plural } from "@countonce/pipeline-core/display";
import { Button, type ComboboxItem, Group, NativeSelect, Stack, TextInput } from "@mantine/core";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useActor } from "../../../components/actor.tsx";
import { Empty, Panel, PanelFooter } from "../../../components/layout.tsx";
import { Notice } from "../../../components/notice.tsx";
import { Dim } from "../../../components/text.tsx";
import { useAction } from "../../../components/use-action.ts";
import { href } from "../../../links.ts";
import { SECTIONS } from "../../../sections.ts";
import { LiveFields } from "../live-fields.tsx";
import { AccountRows, type Row } from "./account-rows.tsx";
import { booksOf, type Draft } from "./draft.ts";
import classes from "./map.module.css";
import { XeroFields } from "./xero-fields.tsx";

interface Props {
  sample: boolean;
  books: Books;
  /** The id of the stored map, if there is one. */
  version: number | undefined;
  inUse: Row[];
  /** How many tenders in use have no row. */
  leftOut: number;
  notInUse: Row[];
  tracks: string[];
  /** For each currency, Xero's name for its rate of no tax. */
  currencies: Record<string, string>;
  hasExports: boolean;
  /** What a change does to the exports. */
  children: ReactNode;
}

/** A select that may not be changed offers only its own value, since a disabled one would be too faint to read. */
function choices(chosen: string, unset: string, values: string[], isFixed: boolean): ComboboxItem[] {
  return (isFixed ? [chosen] : [...new Set(["", ...values, chosen])]).map((value) => ({
    value,
    label: labelOfSplit(value) || unset,
  }));
}

export function MapForm(props: Props): ReactNode {
  const { sample, version, inUse, leftOut, notInUse, tracks, currencies, hasExports } = props;
  const router = useRouter();
  const actor = useActor();
  const readOnly = actor !== null && !may(actor, "export");
  const { ask, busy, problem } = useAction("books/map");
  const [draft, setDraft] = useState<Draft>({ tax_rates: {}, ...props.books });
  const change = (part: Partial<Draft>): void => setDraft((was) => ({ ...was, ...part }));
  const books = booksOf(draft);
  const unmapped = inUse.filter(({ account, sums }) => sums && bookAccountOf(books, account) === null).length;
  const rows = {
    typed: draft.accounts,
    books,
    readOnly,
    onChange: (account: string, name: string) => change({ accounts: { ...draft.accounts, [account]: name } }),
  };

  async function save(): Promise<void> {
    if (await ask({ sample, version }, books)) router.push(href(SECTIONS.books.path, { sample }));
  }

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (!readOnly) void save();
      }}
    >
      <LiveFields>
        <Stack gap={16}>
          <Panel title="Your books">
            <div className={classes.fields}>
              <NativeSelect
                label="Currency"
                description={
                  hasExports
                    ? "The first export has fixed it."
                    : "Others are converted. The first export fixes it."
                }
                required
                value={draft.currency}
                data={choices(draft.currency, "Choose", Object.keys(currencies), readOnly || hasExports)}
                onChange={({ target }) => change({ currency: target.value })}
              />
              <NativeSelect
                label="Track"
                description="Splits each day's lines, such as by shop."
                value={draft.track ?? ""}
                data={choices(draft.track ?? "", "None", tracks, readOnly)}
                onChange={({ target }) => change({ track: target.value })}
              />
              <TextInput
                type="date"
                label="First day"
                description="If earlier days are in your books already."
                readOnly={readOnly}
                value={draft.starts ?? ""}
                onChange={({ target }) => change({ starts: target.value })}
              />
            </div>
          </Panel>
          <Panel
            title="Accounts in use"
            note="Give each its code in Xero, or its full name in another system, such as Income:Sales. Several may share one. Xero takes no bank account here, so use a clearing account for takings and payouts."
            flush
          >
            {inUse.length > 0 ? (
              <AccountRows {...rows} rows={inUse} />
            ) : (
              <Empty title="No account is in use yet">They show here once a file is loaded.</Empty>
            )}
            {leftOut > 0 && (
              <PanelFooter>
                “Every other tender” also covers {plural(leftOut, "tender")} with no row here.
              </PanelFooter>
            )}
          </Panel>
          <Panel
            title="Other accounts"
            note="Map these now, and an export will not stop when one comes into use."
          >
            <details className={classes.more}>
              <summary>
                {plural(notInUse.length, "account")} not in use, of which{" "}
                {notInUse.filter(({ account }) => bookAccountOf(books, account) !== null).length} mapped
              </summary>
              <AccountRows {...rows} rows={notInUse} />
            </details>
          </Panel>
          <XeroFields
            draft={draft}
            noTax={currencies[draft.currency]}
            readOnly={readOnly}
            onChange={change}
          />
          {!readOnly && props.children}
          {problem && <Notice tone="bad" title="It was not saved" message={problem} />}
          <Group gap="sm">
            {readOnly ? (
              <Dim>Only an admin can change the map.</Dim>
            ) : (
              <Button type="submit" loading={busy}>
                Save
              </Button>
            )}
            {unmapped > 0 && (
              <Dim>{plural(unmapped, "account in use is", "accounts in use are")} not mapped.</Dim>
            )}
          </Group>
        </Stack>
      </LiveFields>
    </form>
  );
}
