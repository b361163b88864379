import type { ReactNode } from "react";
import { PageHeader } from "../components/layout.tsx";
import { Link } from "../components/text.tsx";

export default function NotFound(): ReactNode {
  return (
    <PageHeader title="Not found">
      The console has no page at this address. Check the link, or go to the <Link href="/">overview</Link>.
    </PageHeader>
  );
}
