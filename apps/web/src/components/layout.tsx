import { printable } from "@countonce/pipeline-core/printable";
import { type ReactNode, useId } from "react";
import type { Section } from "../sections.ts";
import classes from "./layout.module.css";
import { Link } from "./text.tsx";

interface HeaderProps {
  title: ReactNode;
  parent?: Section;
  tags?: ReactNode;
  actions?: ReactNode;
  /** One or two sentences on what the page shows. */
  children?: ReactNode;
}

export function PageHeader({ title, parent, tags, actions, children }: HeaderProps): ReactNode {
  return (
    <div className={classes.header}>
      <div>
        <div className={classes.title}>
          {parent && (
            <Link href={parent.path} className={classes.parent}>
              {parent.title}
            </Link>
          )}
          <h1>{title}</h1>
          {tags}
        </div>
        {children && <p>{children}</p>}
      </div>
      {actions && <div className={classes.actions}>{actions}</div>}
    </div>
  );
}

interface PanelProps {
  title: ReactNode;
  note?: ReactNode;
  aside?: ReactNode;
  /** For a table, which reaches the panel's edges. */
  flush?: boolean;
  id?: string;
  children: ReactNode;
}

export function Panel({ title, note, aside, flush, id, children }: PanelProps): ReactNode {
  const headingId = useId();
  return (
    <section id={id} aria-labelledby={headingId} className={classes.panel}>
      <div className={classes.panelHeader}>
        <div>
          <h2 id={headingId}>{title}</h2>
          {note && <p>{note}</p>}
        </div>
        {aside && <div className={classes.actions}>{aside}</div>}
      </div>
      {flush ? children : <div className={classes.panelBody}>{children}</div>}
    </section>
  );
}

/** Side by side where there is room. */
export function Columns({ children }: { children: ReactNode }): ReactNode {
  return <div className={classes.columns}>{children}</div>;
}

/** One of `Columns`, whose panels keep their own heights. */
export function Stack({ children }: { children: ReactNode }): ReactNode {
  return <div className={classes.stack}>{children}</div>;
}

type Labelled = Record<string, ReactNode> | [label: string, value: ReactNode][];

/** Leaves out a label that has no value. */
export function Details({ items }: { items: Labelled }): ReactNode {
  const shown = (Array.isArray(items) ? items : Object.entries(items)).filter(
    ([, value]) => value || value === 0,
  );
  return (
    <dl className={classes.details}>
      {shown.map(([label, value]) => (
        <div key={label}>
          <dt>{printable(label)}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function JsonDisclosure({ summary, value }: { summary: string; value: unknown }): ReactNode {
  return (
    <details className={classes.disclosure}>
      <summary>{summary}</summary>
      <pre>{JSON.stringify(value, null, 2).split("\n").map(printable).join("\n")}</pre>
    </details>
  );
}

export function Empty({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <div className={classes.empty}>
      <strong>{title}</strong>
      {children && <p>{children}</p>}
    </div>
  );
}

export function PanelFooter({ children }: { children: ReactNode }): ReactNode {
  return <div className={classes.footer}>{children}</div>;
}

export function Footnote({ children }: { children: ReactNode }): ReactNode {
  return <p className={classes.footnote}>{children}</p>;
}
