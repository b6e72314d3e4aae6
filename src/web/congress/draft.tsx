import { call } from "../api/client.ts";
import { Check, Field, Select } from "../ui/fields.tsx";
import { type Entries, Form } from "../ui/form.tsx";
import { Card } from "../ui/page.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { Caveats, Suggestions } from "./chances.tsx";
import { ClosingNotice, type Congress, CongressPage, DateFilter, paramsOf, useDirectory, useScope } from "./frame.tsx";
import { labelOf } from "./members.tsx";

const SUGGESTED = 20;

export function DraftPage() {
  return (
    <CongressPage>
      {(congress) =>
        congress.no_suggestions ? (
          <Empty title="No suggestions">{congress.no_suggestions}</Empty>
        ) : (
          <Draft congress={congress} />
        )
      }
    </CongressPage>
  );
}

function Draft({ congress }: { congress: Congress }) {
  const { as_of } = useScope();
  const suggest = (entries: Entries) =>
    call("POST /v1/congresses/{congress}/draft-signers", {
      params: paramsOf(congress),
      body: {
        title: entries.text("title"),
        sponsor_id: entries.text("sponsor"),
        other_party: entries.has("other_party"),
        as_of,
        top: SUGGESTED,
      },
    });
  const show = (found: Awaited<ReturnType<typeof suggest>>) => (
    <>
      <h2>
        Likely to sign, as of {found.as_of} <span className="muted">{found.topic_name && `· ${found.topic_name}`}</span>
      </h2>
      <Caveats {...found} />
      <Suggestions label="Likely to sign" congress={found.congress} rows={found.suggestions} />
    </>
  );
  return (
    <>
      <ClosingNotice congress={congress} />
      <Card
        title="Who would sign it?"
        lead="For a bill that is about to be introduced. Nothing is stored."
        actions={<DateFilter congress={congress} shown={congress.latest_date} />}
      >
        <Loaded query={useDirectory(congress)}>
          {({ members }) => (
            <Form inline submit="Suggest" act={suggest} done={show}>
              <Field label="Title" name="title" required placeholder="To expand broadband service in rural schools" />
              <Select
                label="Sponsor"
                name="sponsor"
                required
                none="Choose a member"
                options={members
                  .map((member) => [member.legislator_id, labelOf(member)] as const)
                  .sort(([, a], [, b]) => a.localeCompare(b))}
              />
              <Check name="other_party" label="Other party only" />
            </Form>
          )}
        </Loaded>
      </Card>
    </>
  );
}
