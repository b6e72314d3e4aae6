import type { BillRecord } from "../../coding/bill-record.ts";
import type { Lane } from "../../coding/coding.ts";
import type { Person } from "../../coding/people.ts";
import { ranksOf } from "../../coding/standing.ts";
import {
  emptyTask,
  type Lease,
  type Obstacle,
  obstacleFor,
  skipped,
  suggestionOn,
  type Task,
  withTask,
} from "../../coding/task.ts";
import { termsOf } from "../../coding/terms.ts";
import { Refusal } from "../../errors/refusal.ts";
import { allOf, getOne, update } from "../../store/documents.ts";
import type { Store } from "../../store/store.ts";
import { CodeMatcher } from "../../topics/codebooks/code-matcher.ts";
import { viewForCoding } from "../bills/bill-view.ts";
import { majorNamed } from "../bills/find-bills.ts";
import { type Context, inMinutes, now } from "../context.ts";
import { codebookOf, projectOf } from "../project.ts";
import { aidsFor } from "./aids.ts";
import { copyToBills } from "./codings.ts";
import { whyEmpty } from "./empty-queue.ts";

export const MAX_LEASES = 5;
/** One title in this many is a check if any is waiting, so that a long queue does not put the checks off for ever. */
const CHECK_EVERY = 5;
const SCAN = 25;

export interface NextRequest {
  readonly congress?: number;
  /** The major that the model suggests. */
  readonly major?: string;
  /** Bills that the caller has already, and keeps. */
  readonly holding?: readonly string[];
  readonly include_skipped?: boolean;
}

/** Leases a bill. A lease that the caller has and does not list in `holding` comes back first. */
export async function nextBill(context: Context, person: Person, request: NextRequest) {
  const { store } = context;
  const major = request.major && majorNamed(new CodeMatcher(await codebookOf(store)), request.major, "major");
  const search = new LeaseSearch(store, person, { ...request, major }, (await projectOf(store)).lease_minutes);
  const found = await search.run();
  if (!found) return { bill: null, ...(await whyEmpty(store, search.obstacles, request)) };
  const bill = await viewForCoding(store, person, found.bill);
  return { bill, aids: await aidsFor(context, person, found.bill, bill), lease_expires_at: found.lease.expires_at };
}

interface Leased {
  readonly bill: BillRecord;
  readonly lease: Lease;
}

class LeaseSearch {
  readonly obstacles = new Set<Obstacle>();
  readonly #store: Store;
  readonly #coder: string;
  readonly #request: NextRequest;
  readonly #expiresAt: string;

  constructor(store: Store, { name }: Person, request: NextRequest, minutes: number) {
    this.#store = store;
    this.#coder = name;
    this.#request = request;
    this.#expiresAt = inMinutes(minutes);
  }

  async run(): Promise<Leased | undefined> {
    const { holding = [] } = this.#request;
    const held = await allOf(this.#store.tasks, termsOf({ holder: this.#coder }));
    for (const task of held.filter(({ lease }) => !holding.includes(lease?.bill_id as string))) {
      const resumed = await this.#resume(task);
      if (resumed) return resumed;
    }
    if (holding.length >= MAX_LEASES) throw new Refusal("conflict", `A coder holds ${MAX_LEASES} bills at most.`);
    const turn = (await this.#store.tasks.count(termsOf({ coder: this.#coder }))) + holding.length + 1;
    const checks: Lane[] = Math.ceil(turn / CHECK_EVERY) % 2 === 1 ? ["audit", "second"] : ["second", "audit"];
    const lanes: Lane[] = turn % CHECK_EVERY === 0 ? [...checks, "review"] : ["review", ...checks];
    for (const lane of lanes.filter((each) => this.#allows(each))) {
      const claimed = await this.#claimIn(lane);
      if (claimed) return claimed;
    }
    return undefined;
  }

  /** An audit that came under a topic filter would not be blind. */
  #allows(lane: Lane): boolean {
    return lane !== "audit" || this.#request.major === undefined;
  }

  async #resume(held: Task): Promise<Leased | undefined> {
    const { congress, major } = this.#request;
    const stored = await getOne(this.#store.bills, held.lease?.bill_id as string);
    const bill = stored && withTask(stored, held);
    const isWanted =
      bill?.title_key === held.title_key &&
      bill.awaits === held.lease?.purpose &&
      this.#allows(bill.awaits) &&
      (congress === undefined || congress === bill.congress) &&
      (major === undefined || major === bill.prediction.predicted_major);
    const { lease } = await update(this.#store.tasks, held.title_key, (task = held) => {
      if (task.lease?.coder !== this.#coder) return task;
      return { ...task, lease: isWanted ? this.#leaseOn(bill) : null };
    });
    return isWanted && lease?.coder === this.#coder ? { bill, lease } : undefined;
  }

  async #claimIn(lane: Lane): Promise<Leased | undefined> {
    const { congress, major: predicted_major } = this.#request;
    for (let { after, before } = ranksOf(lane); ;) {
      const bills = await this.#store.waiting({ after, before, congress, predicted_major, limit: SCAN });
      for (const bill of bills) {
        const claimed = await this.#claim(bill);
        if (claimed) return claimed;
      }
      if (bills.length < SCAN) return undefined;
      after = bills[SCAN - 1].rank as string;
    }
  }

  /** The task is read after the bill and swapped only if unchanged, so no coding can slip in between. */
  async #claim(waiting: BillRecord): Promise<Leased | undefined> {
    const [before] = await this.#store.tasks.get([waiting.title_key]);
    const task = before?.value ?? emptyTask(waiting.title_key);
    const bill = withTask(waiting, task);
    if (bill !== waiting) await copyToBills(this.#store, task);
    if (bill.awaits !== waiting.awaits) return undefined;
    const obstacle = obstacleFor(this.#coder, bill, task, now());
    if (obstacle && !(obstacle === "skipped" && this.#request.include_skipped)) {
      this.obstacles.add(obstacle);
      return undefined;
    }
    const lease = this.#leaseOn(bill);
    const [isMine] = await this.#store.tasks.swap([{ before, after: { ...task, lease } }]);
    if (!isMine) this.obstacles.add("leased");
    return isMine ? { bill, lease } : undefined;
  }

  #leaseOn(bill: BillRecord): Lease {
    const purpose = bill.awaits as Lane;
    const suggestion = purpose === "audit" ? null : suggestionOn(bill);
    return { coder: this.#coder, bill_id: bill.bill_id, purpose, suggestion, expires_at: this.#expiresAt };
  }
}

/** Hands a bill back, and keeps it from this coder for a day. */
export async function skipBill(store: Store, { name }: Person, { title_key }: BillRecord): Promise<void> {
  await update(store.tasks, title_key, (task) => (task?.lease?.coder === name ? skipped(task, name, now()) : task));
}

export async function releaseLeases(store: Store, coder: string): Promise<void> {
  for (const { title_key } of await allOf(store.tasks, termsOf({ holder: coder }))) {
    await update(store.tasks, title_key, (task) => (task?.lease?.coder === coder ? { ...task, lease: null } : task));
  }
}
