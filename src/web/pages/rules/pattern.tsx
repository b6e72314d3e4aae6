import { useState } from "react";
import { useApi } from "../../api/queries.ts";
import type { Pattern } from "../../api/types.ts";
import { MEASURES } from "../../bills/labels.tsx";
import { useFilters } from "../../ui/address.ts";
import { Field, Select } from "../../ui/fields.tsx";

import { Page } from "../../ui/page.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { Matches } from "./matches.tsx";
import type { RuleDraft } from "./rule-from-ruling.tsx";

export function PatternPage() {
  const [{ begins_with, contains, measure, major, minor = null, reason }, change] = useFilters<keyof RuleDraft>();
  const pattern = { begins_with, contains, measure } as Pattern;
  const isGiven = Object.values(pattern).some(Boolean);
  const [edits, setEdits] = useState<Partial<Record<keyof Pattern, string>>>({});
  const isEdited = Object.keys(edits).length > 0;
  // The fields have no names, as one called "contains" would hide the form's own method of that name.
  const field = (part: keyof Pattern) => ({
    value: edits[part] ?? pattern[part] ?? "",
    onChange: ({ target }: { target: { value: string } }) => setEdits({ ...edits, [part]: target.value }),
  });
  // Titles must not join the ticked list while the admin is not looking.
  const preview = useApi("POST /v1/rules/preview", {
    body: { pattern },
    tuning: { enabled: isGiven, refetchOnWindowFocus: false },
  });
  return (
    <Page
      title="Code by pattern"
      lead="See what a pattern matches. Then code the waiting titles as a batch, or make it a rule."
    >
      <form
        className="filters"
        onSubmit={(event) => {
          event.preventDefault();
          change(edits);
          setEdits({});
        }}
      >
        <Field label="Title begins with" {...field("begins_with")} />
        <Field label="Title contains" {...field("contains")} />
        <Select label="Kind" none="Any" options={Object.entries(MEASURES)} {...field("measure")} />
        <button type="submit" className={isEdited ? "primary" : undefined}>
          Preview
        </button>
      </form>
      {isGiven ? (
        <Loaded query={preview}>
          {(found) => (
            <Matches
              key={found.description}
              {...{ pattern, found, reason }}
              isStale={isEdited}
              draft={major ? { major, minor } : null}
            />
          )}
        </Loaded>
      ) : (
        <div className="card">
          <Empty title="Give a pattern">It matches whole words. Case and punctuation do not matter.</Empty>
        </div>
      )}
    </Page>
  );
}
