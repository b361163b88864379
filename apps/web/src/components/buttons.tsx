"use client";

import { Button } from "@mantine/core";
import { IconDownload } from "@tabler/icons-react";
import NextLink from "next/link";
import type { MouseEventHandler, ReactNode } from "react";

interface Props {
  href: string;
  children: ReactNode;
}

export function LinkButton(
  props: Props & { size?: "compact-xs"; scroll?: boolean; onClick?: MouseEventHandler },
): ReactNode {
  return <Button component={NextLink} prefetch={false} variant="default" size="xs" {...props} />;
}

/** Leads to another page of a list, and to the top of that list's panel. */
export function PageButton(props: Props): ReactNode {
  return (
    <LinkButton
      {...props}
      scroll={false}
      onClick={({ currentTarget }) => currentTarget.closest("section")?.scrollIntoView()}
    />
  );
}

/** A refusal or a network error is shown in a tab of its own, and is not saved. A browser closes that tab once a file comes. */
export function DownloadButton(props: Props): ReactNode {
  const icon = <IconDownload size={15} aria-hidden />;
  return <Button component="a" target="_blank" variant="default" size="xs" leftSection={icon} {...props} />;
}
