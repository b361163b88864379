import { printable } from "@countonce/pipeline-core/display";
import { TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { Panel } from "../../../components/layout.tsx";
import type { Draft } from "./draft.ts";
import classes from "./map.module.css";

const ALL_OTHERS = "*";

interface Props {
  draft: Draft;
  /** Xero's name for its rate of no tax, in the books' currency. */
  noTax: string | undefined;
  readOnly: boolean;
  onChange(change: Partial<Draft>): void;
}

export function XeroFields({ draft, noTax, readOnly, onChange }: Props): ReactNode {
  const rates = new Map(Object.entries(draft.tax_rates));
  const mapped = new Set(Object.values(draft.accounts).map((name) => name.trim()));
  const accounts = [...new Set([...mapped, ...rates.keys()])]
    .filter((name) => name && name !== ALL_OTHERS)
    .sort();
  const isStray = (account: string): boolean =>
    account !== ALL_OTHERS && !mapped.has(account) && Boolean(rates.get(account));
  const rateField = (account: string, label: string, placeholder: string | undefined): ReactNode => (
    <TextInput
      key={account}
      label={label}
      placeholder={placeholder}
      error={isStray(account) && "Nothing is mapped to this account now, so clear its rate."}
      maxLength={200}
      readOnly={readOnly}
      value={rates.get(account) ?? ""}
      onChange={({ target }) => onChange({ tax_rates: { ...draft.tax_rates, [account]: target.value } })}
    />
  );
  return (
    <Panel
      title="Only for Xero"
      note="Tax has a line of its own in the journal, so name only rates of 0%. With any other, Xero would work out tax a second time."
    >
      <div className={classes.fields}>
        {rateField(ALL_OTHERS, "Tax rate", noTax)}
        {draft.track && (
          <TextInput
            label="Tracking category"
            placeholder={draft.track}
            maxLength={200}
            readOnly={readOnly}
            value={draft.tracking_category ?? ""}
            onChange={({ target }) => onChange({ tracking_category: target.value })}
          />
        )}
      </div>
      {accounts.length > 0 && (
        <details className={classes.more} open={accounts.some((account) => rates.has(account))}>
          <summary>A tax rate for each account</summary>
          <div className={classes.fields}>
            {accounts.map((account) =>
              rateField(account, `Tax rate of ${printable(account)}`, rates.get(ALL_OTHERS) || noTax),
            )}
          </div>
        </details>
      )}
    </Panel>
  );
}
