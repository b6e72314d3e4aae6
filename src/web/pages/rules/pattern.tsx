import { useState } from "react";
import { useApi } from "../../api/queries.ts";
import type { Pattern } from "../../api/types.ts";
import { MEASURES } from "../../bills/labels.tsx";
import { useFilters } from "../../ui/address.ts";
import { Field, Select } from "../../ui/fields.tsx";
import { Entries } from "../../ui/form.tsx";
import { Page } from "../../ui/page.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { Matches } from "./matches.tsx";
import type { RuleDraft } from "./rule-from-ruling.tsx";

export function PatternPage() {
  const [{ begins_with, contains, measure, major, minor = null, reason }, change] = useFilters<keyof RuleDraft>();
  const pattern = { begins_with, contains, measure } as Pattern;
  const isGiven = Object.values(pattern).some(Boolean);
  const [isEdited, setEdited] = useState(false);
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
        onChange={() => setEdited(true)}
        onSubmit={(event) => {
          event.preventDefault();
          change(Object.fromEntries(new Entries(event.currentTarget)));
          setEdited(false);
        }}
      >
        <Field label="Title begins with" name="begins_with" defaultValue={begins_with} />
        <Field label="Title contains" name="contains" defaultValue={contains} />
        <Select label="Kind" name="measure" none="Any" options={Object.entries(MEASURES)} defaultValue={measure} />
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
