"use client";

import { Button } from "@mantine/core";
import { IconDownload } from "@tabler/icons-react";
import NextLink from "next/link";
import type { ReactNode } from "react";

interface Props {
  href: string;
  children: ReactNode;
}

export function LinkButton(props: Props & { size?: "compact-xs" }): ReactNode {
  return <Button component={NextLink} prefetch={false} variant="default" size="xs" {...props} />;
}

/** Without the `download` attribute, so that a browser shows a refusal and does not save it. */
export function DownloadButton(props: Props): ReactNode {
  const icon = <IconDownload size={15} aria-hidden />;
  return <Button component="a" variant="default" size="xs" leftSection={icon} {...props} />;
}
