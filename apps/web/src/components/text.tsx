import { inConsoleWords, labelOfChannel, printable } from "@countonce/pipeline-core/display";
import NextLink from "next/link";
import type { ComponentProps, ReactNode } from "react";
import classes from "./text.module.css";

/** Never prefetched: a page of links would be a page of queries. */
export function Link(props: ComponentProps<typeof NextLink>): ReactNode {
  return <NextLink prefetch={false} {...props} />;
}

/** Longer text may wrap in a table. */
const LONG_TEXT = 16;

/** Text from a file. It cannot hide characters, or reorder what stands around it. */
export function FileText({ children }: { children: string }): ReactNode {
  return (
    <bdi className={classes.fileText} data-long={children.length > LONG_TEXT || undefined}>
      {printable(children)}
    </bdi>
  );
}

export function ChannelName({ of }: { of: string }): ReactNode {
  return <FileText>{labelOfChannel(of)}</FileText>;
}

/** A message that the CLI could print too: what is between backticks is code. */
export function Message({ text }: { text: string }): ReactNode {
  const parts = inConsoleWords(text)
    .trim()
    .split("\n")
    .map(printable)
    .join("\n")
    .split(/`([^`]+)`/);
  return (
    <span className={classes.message}>
      {parts.map((part, i) => (i % 2 === 1 ? <code key={i}>{part}</code> : part))}
    </span>
  );
}

export function Dim({ children }: { children: ReactNode }): ReactNode {
  return <span className={classes.dim}>{children}</span>;
}
