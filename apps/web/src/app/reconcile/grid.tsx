import type { CellState, Grid, GridCell } from "@countonce/pipeline/reconcile";
import { printable } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { PanelFooter } from "../../components/layout.tsx";
import { ChannelName } from "../../components/text.tsx";
import { weekdayOf } from "../../format.ts";
import { links } from "../../links.ts";
import classes from "./grid.module.css";
import { STATES } from "./states.ts";

const WHOLE_DAY = "Whole day";
const DATE = new Intl.DateTimeFormat("en", { day: "numeric", month: "short", timeZone: "UTC" });

const ALWAYS_EXPLAINED: CellState[] = ["confirmed", "unconfirmed", "differs", "missing"];

function Legend({ cells }: { cells: GridCell[] }): ReactNode {
  const shown = new Set([...ALWAYS_EXPLAINED, ...cells.map(({ state }) => state)]);
  return (
    <ul className={classes.legend} aria-label="What the signs mean">
      {Object.entries(STATES).map(
        ([state, { sign, label, tone }]) =>
          shown.has(state as CellState) && (
            <li key={state}>
              <b data-tone={tone}>{sign}</b> {label}
            </li>
          ),
      )}
      {cells.some(({ accepted }) => accepted) && (
        <li>
          <b>( )</b> accepted
        </li>
      )}
    </ul>
  );
}

/** Its links are plain ones: thousands of the router's would each be a component for the browser to set up. */
export function ChannelGrid({ source, grid: { days, rows } }: { source: string; grid: Grid }): ReactNode {
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a wide table */}
      <div className={classes.scroller} tabIndex={0}>
        <table className={classes.grid} aria-label="Channels by day">
          <thead>
            <tr>
              <th scope="col">Channel</th>
              {days.map((day) => (
                <th
                  key={day}
                  scope="col"
                >{`${weekdayOf(day).slice(0, 3)}\n${DATE.format(new Date(day))}`}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ channel, cells }) => (
              <tr key={channel}>
                <th scope="row">{channel === null ? WHOLE_DAY : <ChannelName of={channel} />}</th>
                {cells.map(({ state, accepted }, i) => {
                  const { sign, label, tone } = STATES[state];
                  const day = days[i] as string;
                  return (
                    <td key={day}>
                      <a
                        href={links.checkedDay(source, day, channel)}
                        data-tone={accepted ? undefined : tone}
                        aria-label={`${printable(channel ?? WHOLE_DAY)}, ${day}: ${label}${accepted ? ", accepted" : ""}`}
                      >
                        {accepted ? `(${sign})` : sign}
                      </a>
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <PanelFooter>
        <Legend cells={rows.flatMap(({ cells }) => cells)} />
      </PanelFooter>
    </>
  );
}
