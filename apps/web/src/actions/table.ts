// Every action of the console: its name under /actions, the right that it needs, its parameters, and what it does.

import { readSources, requireRun, requireSource } from "@countonce/db/reads";
import { applyBooks, voidExport } from "@countonce/pipeline/books";
import { acceptFindingsOfKind } from "@countonce/pipeline/month-end";
import * as operations from "@countonce/pipeline/operations";
import * as people from "@countonce/pipeline/people";
import { loadRates } from "@countonce/pipeline/rates";
import { setUpSource } from "@countonce/pipeline/set-up";
import { findFittingSources, readInboxRoot } from "@countonce/pipeline/sources";
import { CountonceError, snapshotTime } from "@countonce/pipeline-core";
import { exportInBrief } from "../app/books/brief.ts";
import { takeDemoStep } from "../app/how-it-works/take-step.ts";
import { wholeNumber } from "../data/parameters.ts";
import { requireBatchOf } from "../data/run-batch.ts";
import { BATCH_IS_BUSY, requireRunner, startRunUnlessBusy } from "../data/runner.ts";
import { bodyOf, bufferedFileOf, fileNameOf } from "../data/upload.ts";
import type { Parameters } from "../links.ts";
import { type Action, action, reply } from "./action.ts";
import {
  booksOf,
  DELIVERY,
  deliveryOf,
  ERASED_VALUES,
  FIX_CONTENT,
  jsonOf,
  noteOf,
  PASSWORDS,
  parseJson,
  SECRET,
  SOURCE_CHOICES,
  SOURCE_EDIT,
  sourceEditOf,
} from "./bodies.ts";
import { replyWhenDone, replyWithJob, replyWithRun } from "./replies.ts";
import {
  email,
  flag,
  journalFormat,
  key,
  named,
  numbered,
  oneOf,
  optional,
  policy,
  role,
  run,
  source,
} from "./takes.ts";

const FINDING = { id: numbered("finding") };
const PAYOUT = { source, payout: named("payout"), currency: optional };
const PERIOD = { period: named("period"), sample: flag };
const FIX = { source, snapshot_at: optional };
/** These actions pass on the whole query, which the quarantine list reads as its filters. */
const FILTERS = {};

export const ACTIONS = {
  // Loading
  upload: action("deliver", { ...DELIVERY, policy, key }, async (asked) => {
    const { db, actor, policy, key } = asked;
    const delivery = await deliveryOf(asked);
    const runner = await requireRunner();
    return replyWithRun(runner, { batch: await operations.receiveFile(db, delivery), policy, actor }, key);
  }),
  "dry-run": action("deliver", { ...DELIVERY, policy }, async (asked) => {
    const [outcome] = await operations.dryRun(asked.db, [await deliveryOf(asked)], { policy: asked.policy });
    if (outcome instanceof Error) throw outcome;
    return outcome as operations.DryEffect;
  }),
  replay: action("deliver", { run, policy, key }, async ({ db, actor, run, policy, key }) => {
    const { summary } = await requireRun(db, run);
    const batch = await operations.batchToReplay(db, await requireBatchOf(summary), actor);
    return replyWithRun(await requireRunner(), { batch, policy, actor }, key);
  }),
  "demo-step": action(
    "deliver",
    { round: numbered("round"), step: optional },
    async ({ actor, round, step }) =>
      reply({ run_id: await takeDemoStep(await requireRunner(), round, step, actor) }, 202),
  ),
  inbox: action(
    "steer_inbox",
    { source, command: oneOf(["pause", "resume", "run"], "The command must be pause, resume or run.") },
    async ({ db, actor, source, command }) =>
      operations.commandInbox(db, (await requireRunner()).temporal, source, command, actor),
  ),
  "rates/load": action("load_rates", { name: named("file") }, ({ db, actor, request, name }) =>
    loadRates(db, { actor, fileName: fileNameOf(name), bytes: bodyOf(request) }),
  ),

  // Deciding
  dismiss: action("decide", FILTERS, async ({ db, actor, request, query, confirm }) =>
    operations.dismiss(db, query, await noteOf(request), actor, confirm),
  ),
  reopen: action("decide", FILTERS, ({ db, actor, query, confirm }) =>
    operations.reopen(db, query, actor, confirm),
  ),
  "fix/draft": action("see_rows", FILTERS, ({ db, actor, query }) => operations.draftFix(db, query, actor)),
  "fix/file": action("see_rows", FILTERS, async ({ db, actor, query }) => {
    const { content, ...draft } = await operations.draftFix(db, query, actor);
    return { ...draft, ...operations.fixFile(content) };
  }),
  "fix/check": action("decide", FIX, async ({ db, actor, request, source: name, snapshot_at }) => {
    const source = await requireSource(db, name);
    const file = { fileName: "fix", snapshotAt: snapshot_at };
    const snapshotAt = snapshotTime(name, source.settings, file, new Date().toISOString());
    return operations.validateFix(source, await jsonOf(request, FIX_CONTENT), snapshotAt, actor);
  }),
  fix: action("decide", { ...FIX, problem: numbered("problem"), key }, async (asked) => {
    const { db, actor, request, problem, snapshot_at, key } = asked;
    const source = await requireSource(db, asked.source);
    const content = await jsonOf(request, FIX_CONTENT);
    const runner = await requireRunner();
    const batch = await operations.receiveFix(db, source, problem, content, snapshot_at, actor);
    return replyWithRun(runner, { batch, actor }, key);
  }),
  settle: action(
    "decide",
    {
      run,
      choice: oneOf(["keep", "take"], "The choice must be keep or take."),
      line: (text) => (text ? wholeNumber(text, "line") : undefined),
    },
    async ({ db, actor, request, run, choice, line, confirm }) => {
      const lines = line === undefined ? undefined : [line];
      const terms = { runId: run, choice, lines, note: await noteOf(request), actor, ...confirm };
      return operations.settle(db, terms, async (settling) => {
        const started = await startRunUnlessBusy(await requireRunner(), settling, null);
        if (started === null) throw new CountonceError("usage", BATCH_IS_BUSY);
        return started;
      });
    },
  ),
  "runs/dismiss": action("decide", { run }, async ({ db, actor, request, run }) =>
    operations.dismissRuns(db, [run], await noteOf(request), actor),
  ),
  "runs/reopen": action("decide", { run }, ({ db, actor, run }) => operations.reopenRuns(db, [run], actor)),
  "findings/accept": action("decide", FINDING, async ({ db, actor, request, id, confirm }) =>
    operations.acceptFindings(db, [id], await noteOf(request), actor, confirm),
  ),
  "findings/accept-kind": action("decide", { ...PERIOD, kind: named("kind") }, async (asked) => {
    const { db, actor, request, period, sample: ofSample, kind, confirm } = asked;
    return acceptFindingsOfKind(db, { period, ofSample, kind }, await noteOf(request), actor, confirm);
  }),
  "findings/reopen": action("decide", FINDING, ({ db, actor, id }) =>
    operations.reopenFindings(db, [id], actor),
  ),
  "payouts/tie": action(
    "decide",
    { ...PAYOUT, bank: optional, line: named("bank line") },
    async ({ db, actor, request, source, payout, currency, bank, line }) =>
      operations.tiePayouts(db, [{ source, payout, currency }], { bank, line }, await noteOf(request), actor),
  ),
  "payouts/untie": action("decide", PAYOUT, async ({ db, actor, request, source, payout, currency }) =>
    operations.untiePayouts(db, [{ source, payout, currency }], await noteOf(request), actor),
  ),
  "webhooks/dismiss": action("decide", { source }, async ({ db, actor, request, source, confirm }) => {
    const note = confirm.preview ? undefined : await noteOf(request);
    return operations.dismissRefusals(db, source, { ...confirm, actor, note });
  }),
  "webhooks/decide": action(
    "decide",
    {
      source,
      order: named("order"),
      as: oneOf(["deleted", "restored"], "Say whether the order is deleted or restored."),
    },
    async ({ db, actor, request, source, order, as }) =>
      operations.decideCrossedOrder(db, { source, order, as }, await noteOf(request), actor),
  ),
  "period/close": action("close", { ...PERIOD, accept: flag }, async (asked) => {
    const { db, actor, request, period, sample: ofSample, accept, confirm } = asked;
    return operations.closePeriod(db, period, {
      actor,
      note: await noteOf(request),
      ofSample,
      accept,
      ...confirm,
    });
  }),
  "period/reopen": action(
    "close",
    PERIOD,
    async ({ db, actor, request, period, sample: ofSample, confirm }) =>
      operations.reopenPeriod(db, period, { actor, note: await noteOf(request), ofSample, ...confirm }),
  ),

  // The books
  "books/map": action("export", { version: optional, sample: flag }, async (asked) => {
    const { db, actor, request, version, sample: ofSample } = asked;
    const replaces = version ? wholeNumber(version, "version") : null;
    return applyBooks(db, await booksOf(request), { actor, ofSample, replaces });
  }),
  "books/export": action(
    "export",
    { to: named("last day"), format: journalFormat, sample: flag },
    ({ db, actor, to, format, sample: ofSample, confirm }) =>
      exportInBrief(db, to, { actor, ofSample, format, ...confirm }),
  ),
  "books/void": action(
    "export",
    { number: numbered("export"), sample: flag },
    async ({ db, actor, request, number, sample: ofSample, confirm }) =>
      voidExport(db, number, { actor, ofSample, note: await noteOf(request), ...confirm }),
  ),

  // Repairs
  revert: action("revert", { run }, async ({ db, actor, request, run, confirm }) => {
    const note = await noteOf(request);
    const batch = await requireBatchOf((await requireRun(db, run)).summary);
    return replyWithJob({ operation: "revert", batch, actor, note, ...confirm });
  }),
  verify: action("verify", {}, ({ actor }) => replyWithJob({ operation: "verify", actor })),
  rebuild: action("rebuild", {}, ({ actor }) => replyWithJob({ operation: "rebuild", actor })),
  prune: action("prune", { older_than: optional }, ({ db, actor, older_than = "", confirm }) =>
    operations.prune(db, older_than, { actor, ...confirm }),
  ),
  // The values come in the body, since addresses are logged, and the job has only their hashes.
  erase: action("erase", {}, async ({ db, actor, request, confirm }) => {
    const values = await operations.hashForErasure(db, (await jsonOf(request, ERASED_VALUES)).values, actor);
    return replyWithJob({ operation: "erase", values, actor, ...confirm });
  }),
  // It needs the right of whichever job it asks about.
  job: action(null, { id: named("job") }, ({ actor, id }) => replyWhenDone(id, actor)),

  // Sources
  "source/fitting": action("deliver", {}, async ({ db, actor, request }) =>
    findFittingSources(await readSources(db), await bufferedFileOf(request), actor),
  ),
  // The body is a file, and the choices are then in the address; or else it is the choices.
  "source/set-up": action(
    "change_sources",
    { choices: optional },
    async ({ db, actor, request, choices }) => {
      const open = choices ? await bufferedFileOf(request) : null;
      const chosen = choices ? parseJson(choices, SOURCE_CHOICES) : await jsonOf(request, SOURCE_CHOICES);
      return setUpSource(db, chosen, open, readInboxRoot(process.env), actor);
    },
  ),
  "source/save": action("change_sources", SOURCE_EDIT, async (asked) =>
    replyWithJob({ operation: "apply", ...(await sourceEditOf(asked)) }),
  ),
  reload: action("change_sources", SOURCE_EDIT, async (asked) =>
    replyWithJob({
      operation: "reload",
      ...(await sourceEditOf(asked, asked.confirm.preview)),
      ...asked.confirm,
    }),
  ),
  // The secret comes in the body, since addresses are logged. It is no job, since those are stored.
  "source/secret": action("change_sources", { source }, async ({ db, actor, request, source }) => {
    await operations.setWebhookSecret(db, source, (await jsonOf(request, SECRET)).secret, actor);
    return true;
  }),
  "source/remove": action("change_sources", { source }, ({ actor, source, confirm }) =>
    replyWithJob({ operation: "remove", source, actor, ...confirm }),
  ),

  // People and keys
  password: action(null, {}, async ({ db, actor, request }) => {
    const { present, wanted } = await jsonOf(request, PASSWORDS);
    await people.changePassword(db, present, wanted, actor);
    return true;
  }),
  "people/add": action(
    "manage_people",
    { email: optional, role, openid: flag },
    ({ db, actor, email = "", role, openid }) =>
      people.addPerson(db, { email, role, password: openid ? null : undefined }, actor),
  ),
  "people/role": action("manage_people", { email, role }, async ({ db, actor, email, role }) => {
    await people.changeRole(db, email, role, actor);
    return true;
  }),
  "people/openid": action("manage_people", { email }, ({ db, actor, email }) =>
    people.allowOpenId(db, email, actor),
  ),
  "people/reset": action("manage_people", { email }, ({ db, actor, email }) =>
    people.resetPassword(db, email, actor),
  ),
  "people/remove": action("manage_people", { email }, ({ db, actor, email }) =>
    people.removePerson(db, email, actor),
  ),
  "keys/create": action("manage_people", { name: optional, role }, ({ db, actor, name = "", role }) =>
    people.createKey(db, name.trim(), role, actor),
  ),
  "keys/revoke": action("manage_people", { name: named("key") }, ({ db, actor, name }) =>
    people.revokeKey(db, name, actor),
  ),
};

// The browser imports only these types.

export type ActionName = keyof typeof ACTIONS;
export type RightOf<Name extends ActionName> = NonNullable<(typeof ACTIONS)[Name]["needs"]>;
export type AnswerOf<Name extends ActionName> =
  (typeof ACTIONS)[Name] extends Action<unknown, infer _Takes, infer Answer> ? Answer : never;
type TakesOf<Name extends ActionName> = keyof (typeof ACTIONS)[Name]["takes"];
export type ParametersOf<Name extends ActionName> = [TakesOf<Name>] extends [never]
  ? Parameters
  : Partial<Record<TakesOf<Name>, Parameters[string]>>;
