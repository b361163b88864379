import type { AccountInUse } from "@countonce/pipeline/books";
import type { Books } from "@countonce/pipeline-core";
import { bookAccountOf, formatMoney, keyOfAccount } from "@countonce/pipeline-core/display";
import { TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { Tag } from "../../../components/tag.tsx";
import { FileText } from "../../../components/text.tsx";
import { holdingsOf, labelOfKey } from "./holds.ts";
import classes from "./map.module.css";

/** An account or a rule. It has sums if it is an account in use. */
export type Row = Pick<AccountInUse, "account"> & Partial<Pick<AccountInUse, "sums">>;

function describeSum({ amount_cents: cents, currency }: AccountInUse["sums"][number]): string {
  const side = cents === 0n ? "" : cents > 0n ? " debit" : " credit";
  return formatMoney(cents < 0n ? -cents : cents, currency) + side;
}

interface Props {
  rows: Row[];
  /** As they are typed. */
  typed: Record<string, string>;
  books: Books;
  readOnly: boolean;
  onChange(account: string, bookAccount: string): void;
}

export function AccountRows({ rows, typed, books, readOnly, onChange }: Props): ReactNode {
  return (
    <ul className={classes.accounts}>
      {rows.map(({ account, sums }) => {
        const key = keyOfAccount(books, account);
        const rule = key !== account && key;
        return (
          <li key={account}>
            <div>
              <b>
                <FileText>{labelOfKey(account)}</FileText>
              </b>{" "}
              <code>
                <FileText>{account}</FileText>
              </code>{" "}
              {sums && !key && <Tag tone="warn">not mapped</Tag>}
              <p>{holdingsOf(account)}</p>
            </div>
            <div className={classes.sums}>
              {sums?.map((sum) => (
                <div key={sum.currency}>{describeSum(sum)}</div>
              ))}
            </div>
            <TextInput
              aria-label={`${labelOfKey(account)} in your books`}
              placeholder={bookAccountOf(books, account) ?? "Code or name in your books"}
              description={rule && <FileText>{`Mapped by “${labelOfKey(rule)}”`}</FileText>}
              inputWrapperOrder={["input", "description"]}
              maxLength={200}
              readOnly={readOnly}
              value={typed[account] ?? ""}
              onChange={({ target }) => onChange(account, target.value)}
            />
          </li>
        );
      })}
    </ul>
  );
}
