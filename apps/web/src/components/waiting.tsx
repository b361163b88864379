import { Group, Loader } from "@mantine/core";
import type { ReactNode } from "react";

export function Waiting({ children }: { children: ReactNode }): ReactNode {
  return (
    <Group gap="xs" role="status" wrap="nowrap">
      <Loader size={16} aria-hidden />
      {children}
    </Group>
  );
}
