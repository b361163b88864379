"use client";

import { may } from "@countonce/pipeline-core/access";
import { ActionIcon, useComputedColorScheme, useMantineColorScheme } from "@mantine/core";
import {
  IconBook2,
  IconBuildingBank,
  IconCalendarCheck,
  IconChartBar,
  IconChecklist,
  IconContrast,
  IconEraser,
  IconFileExport,
  IconHeartbeat,
  IconHistory,
  IconLayoutDashboard,
  IconListDetails,
  IconLogout,
  IconPlayerPlay,
  IconPlug,
  IconReceipt,
  IconReportMoney,
  IconShieldExclamation,
  IconUpload,
  IconUsers,
  type TablerIcon,
} from "@tabler/icons-react";
import { usePathname } from "next/navigation";
import { type ReactNode, useState } from "react";
import { SECTIONS, type Section } from "../sections.ts";
import { useActor } from "./actor.tsx";
import { HealthTag } from "./health.tsx";
import classes from "./shell.module.css";
import { Link } from "./text.tsx";

/** A bookkeeper's pages come first, in the order of her work. A phone shows the first group, and the rest in its menu. */
const JOBS: Record<string, (Section & { Icon: TablerIcon })[]> = {
  Sales: [
    { ...SECTIONS.overview, Icon: IconLayoutDashboard },
    { ...SECTIONS.monthEnd, Icon: IconCalendarCheck },
    { ...SECTIONS.report, Icon: IconReportMoney },
    { ...SECTIONS.orders, Icon: IconReceipt },
  ],
  Bookkeeping: [
    { ...SECTIONS.upload, Icon: IconUpload },
    { ...SECTIONS.quarantine, Icon: IconShieldExclamation },
    { ...SECTIONS.reconcile, Icon: IconChecklist },
    { ...SECTIONS.payouts, Icon: IconBuildingBank },
    { ...SECTIONS.books, Icon: IconFileExport },
  ],
  Data: [
    { ...SECTIONS.sources, Icon: IconPlug },
    { ...SECTIONS.runs, Icon: IconPlayerPlay },
    { ...SECTIONS.groups, Icon: IconChartBar },
    { ...SECTIONS.ledger, Icon: IconListDetails },
    { ...SECTIONS.howItWorks, Icon: IconBook2 },
  ],
  Administration: [
    { ...SECTIONS.audit, Icon: IconHistory },
    { ...SECTIONS.people, Icon: IconUsers },
    { ...SECTIONS.erase, Icon: IconEraser },
    { ...SECTIONS.health, Icon: IconHeartbeat },
  ],
};

export function Shell({ children }: { children: ReactNode }): ReactNode {
  const section = `/${usePathname().split("/")[1]}`;
  const { setColorScheme } = useMantineColorScheme();
  const scheme = useComputedColorScheme();
  const [isMenuOpen, setMenuOpen] = useState(false);
  const actor = useActor();
  const isSignedIn = actor !== null && !actor.isAnonymous;
  const isOffered = ({ needs }: Section): boolean => !needs || !isSignedIn || may(actor, needs);
  const jobs = Object.entries(JOBS)
    .map(([job, pages]) => [job, pages.filter(isOffered)] as const)
    .filter(([, pages]) => pages.length > 0);
  return (
    <div className={classes.shell}>
      <header className={classes.side}>
        <a href="#content" className={classes.skip}>
          Skip to the content
        </a>
        <Link href="/" className={classes.brand}>
          countonce
        </Link>
        <nav aria-label="Pages" className={classes.pages} data-open={isMenuOpen || undefined}>
          <button type="button" aria-expanded={isMenuOpen} onClick={() => setMenuOpen(!isMenuOpen)}>
            {isMenuOpen ? "Less" : "More"}
          </button>
          {jobs.map(([job, pages]) => (
            <fieldset key={job}>
              <legend>{job}</legend>
              {pages.map(({ path, title, Icon }) => (
                <Link
                  key={path}
                  href={path}
                  aria-current={path === section ? "page" : undefined}
                  onClick={() => setMenuOpen(false)}
                >
                  <Icon size={17} stroke={1.7} aria-hidden />
                  {title}
                </Link>
              ))}
            </fieldset>
          ))}
        </nav>
        <div className={classes.tools}>
          {isSignedIn && (
            <form method="post" action="/sign-out" className={classes.account}>
              <Link href={SECTIONS.account.path} title={SECTIONS.account.title} className={classes.name}>
                {actor.name}
              </Link>
              <ActionIcon variant="default" type="submit" aria-label="Sign out">
                <IconLogout size={16} aria-hidden />
              </ActionIcon>
            </form>
          )}
          <span role="status">
            <HealthTag />
          </span>
          <ActionIcon
            variant="default"
            aria-label="Switch between light and dark"
            onClick={() => setColorScheme(scheme === "dark" ? "light" : "dark")}
          >
            <IconContrast size={16} aria-hidden />
          </ActionIcon>
        </div>
      </header>
      <main id="content" tabIndex={-1} className={classes.content}>
        {children}
      </main>
    </div>
  );
}
