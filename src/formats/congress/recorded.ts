// The library's public types reach these, so they must not name any of Node's.
import type { Congress, Measure } from "../../network/congress.ts";

export interface RecordedMeasure extends Measure {
  /** The records do not say whether it passed the House, so its `passed_house: false` is no failure. */
  readonly outcome_unknown?: true;
}

export interface RecordedCongress extends Congress {
  readonly bills: readonly RecordedMeasure[];
}
