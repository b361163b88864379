import { formatCount } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { href, type Parameters } from "../links.ts";
import classes from "./tabs.module.css";
import { Link } from "./text.tsx";

export interface Tab {
  label: string;
  href: string;
  count?: number;
  current: boolean;
}

/** States with their counts, as the way to move between them. */
export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }): ReactNode {
  return (
    <nav aria-label={label} className={classes.tabs}>
      {tabs.map((tab) => (
        <Link key={tab.label} href={tab.href} aria-current={tab.current ? "true" : undefined}>
          {tab.label} {tab.count !== undefined && <span>{formatCount(tab.count)}</span>}
        </Link>
      ))}
    </nav>
  );
}

/** The pages of one section, by their labels. Each link keeps `query`. */
export function ViewTabs({
  views,
  path,
  query,
}: {
  views: Record<string, string>;
  path: string;
  query: Parameters;
}): ReactNode {
  const tabs = Object.entries(views).map(([label, own]) => ({
    label,
    href: href(own, query),
    current: own === path,
  }));
  return <Tabs label="Views" tabs={tabs} />;
}
