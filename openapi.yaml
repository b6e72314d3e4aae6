openapi: 3.1.0
info:
  title: Hopper
  version: "1"
  description: Codes legislative bill titles by policy topic.
components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
    session:
      type: apiKey
      in: cookie
      name: hopper_session
  schemas:
    Prediction:
      type: object
      properties:
        predicted_major:
          type:
            - string
            - "null"
        predicted_major_name:
          type:
            - string
            - "null"
        predicted_minor:
          type:
            - string
            - "null"
        predicted_minor_name:
          type:
            - string
            - "null"
        confidence:
          type: number
          minimum: 0
          maximum: 1
        minor_confidence:
          type:
            - number
            - "null"
          minimum: 0
          maximum: 1
        agreement:
          type: integer
          minimum: 0
          maximum: 4
        decision:
          type: string
          enum:
            - accept
            - review
        reason:
          type:
            - string
            - "null"
          enum:
            - no_model
            - no_known_words
            - placeholder
            - title_too_long
            - unfamiliar_measure
            - unfamiliar_opening
            - unfamiliar_wording
            - unusually_short
            - new_subject
            - too_little_data_to_calibrate
            - target_out_of_reach
            - low_agreement
            - low_confidence
            - low_minor_confidence
            - null
        vote_svm:
          type:
            - string
            - "null"
        vote_maxent:
          type:
            - string
            - "null"
        vote_naive_bayes:
          type:
            - string
            - "null"
        vote_char_ngram:
          type:
            - string
            - "null"
        runners_up:
          type: array
          items:
            type: object
            properties:
              major:
                type: string
              name:
                type: string
              confidence:
                type: number
                minimum: 0
                maximum: 1
            required:
              - major
              - name
              - confidence
            additionalProperties: false
        minor_runners_up:
          type: array
          items:
            type: object
            properties:
              major:
                type: string
              name:
                type: string
              confidence:
                type: number
                minimum: 0
                maximum: 1
              minor:
                type: string
            required:
              - major
              - name
              - confidence
              - minor
            additionalProperties: false
        top_words:
          type: array
          items:
            type: object
            properties:
              word:
                type: string
              weight:
                type: number
            required:
              - word
              - weight
            additionalProperties: false
      required:
        - predicted_major
        - predicted_major_name
        - predicted_minor
        - predicted_minor_name
        - confidence
        - minor_confidence
        - agreement
        - decision
        - reason
        - vote_svm
        - vote_maxent
        - vote_naive_bayes
        - vote_char_ngram
      additionalProperties: false
    Problem:
      type: object
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
        errors:
          type: array
          items:
            type: object
            properties:
              field:
                type: string
              detail:
                type: string
            required:
              - field
              - detail
      required:
        - type
        - title
        - status
        - detail
      description: An RFC 9457 problem document.
    NewBill:
      type: object
      properties:
        bill_id:
          anyOf:
            - type: string
              maxLength: 20000
            - type: integer
        title:
          type: string
          maxLength: 20000
        congress:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 199
          description: For an id that names none, such as H.R. 1.
        year:
          type:
            - integer
            - "null"
          minimum: 1700
          maximum: 2199
          description: Of its introduction, for topic shares by year.
        committees:
          anyOf:
            - type: string
              maxLength: 20000
            - type: array
              items:
                type: string
                maxLength: 200
              maxItems: 100
            - type: "null"
        policy_area:
          type:
            - string
            - "null"
          maxLength: 20000
        major:
          type: "null"
        minor:
          type: "null"
      required:
        - bill_id
        - title
    Bill:
      type: object
      properties:
        bill_id:
          type: string
        title:
          type: string
        congress:
          type:
            - integer
            - "null"
        year:
          type:
            - integer
            - "null"
        committees:
          type:
            - string
            - "null"
        policy_area:
          type:
            - string
            - "null"
        status:
          type: string
          enum:
            - accepted
            - review
            - coded
            - disputed
            - not_codable
        major:
          type:
            - string
            - "null"
        major_name:
          type:
            - string
            - "null"
        minor:
          type:
            - string
            - "null"
        minor_name:
          type:
            - string
            - "null"
        codebook:
          type: string
        source:
          type:
            - string
            - "null"
          enum:
            - machine
            - rule
            - imported
            - coder
            - adjudicated
            - null
        rule:
          type:
            - object
            - "null"
          properties:
            id:
              type:
                - string
                - "null"
            description:
              type: string
          required:
            - id
            - description
          additionalProperties: false
        url:
          type:
            - string
            - "null"
          description: Its page at Congress.gov.
        title_changed:
          type: boolean
          description: Whether the title has changed since a person coded it.
        prediction:
          anyOf:
            - $ref: "#/components/schemas/Prediction"
            - type: "null"
        model_version:
          type:
            - string
            - "null"
        withheld:
          type: boolean
          description: Whether other codes are hidden from you, to keep a coding blind.
        awaits:
          type:
            - string
            - "null"
          enum:
            - review
            - audit
            - second
            - null
        audit_chance:
          type:
            - number
            - "null"
          minimum: 0
          maximum: 1
        audited:
          type:
            - boolean
            - "null"
        codings:
          type: array
          items:
            $ref: "#/components/schemas/Coding"
        earlier_titles:
          type: array
          items:
            type: object
            properties:
              title:
                type: string
              until:
                type: string
                format: date-time
            required:
              - title
              - until
            additionalProperties: false
        created_at:
          type: string
          format: date-time
      required:
        - bill_id
        - title
        - congress
        - year
        - committees
        - policy_area
        - status
        - major
        - major_name
        - minor
        - minor_name
        - codebook
        - source
        - rule
        - url
        - title_changed
        - prediction
        - model_version
        - withheld
        - awaits
        - audit_chance
        - audited
        - codings
        - earlier_titles
        - created_at
      additionalProperties: false
    Coding:
      type: object
      properties:
        id:
          type: string
        action:
          type: string
          enum:
            - code
            - not_codable
            - question
            - undo
        major:
          type:
            - string
            - "null"
        minor:
          type:
            - string
            - "null"
        note:
          type:
            - string
            - "null"
        coder:
          type:
            - string
            - "null"
        at:
          type: string
          format: date-time
        source:
          type: string
          enum:
            - imported
            - coder
            - adjudicated
        purpose:
          type: string
          enum:
            - review
            - audit
            - second
            - direct
            - import
        suggestion:
          type:
            - object
            - "null"
          properties:
            major:
              type:
                - string
                - "null"
            minor:
              type:
                - string
                - "null"
            model_version:
              type:
                - string
                - "null"
          required:
            - major
            - minor
            - model_version
          additionalProperties: false
          description: What the model suggested to the coder. Null if they saw nothing.
        made_on:
          type: string
          description: This bill's id, or that of a bill with the same title.
        apart:
          type: boolean
          description: Whether it is for this bill alone, as an imported code is.
        undoes:
          type:
            - string
            - "null"
        in_force:
          type: boolean
      required:
        - id
        - action
        - major
        - minor
        - note
        - coder
        - at
        - source
        - purpose
        - suggestion
        - made_on
        - apart
        - undoes
        - in_force
      additionalProperties: false
    Aids:
      type: object
      properties:
        subtopics:
          type: boolean
          description: Whether this project's coders give subtopics.
        suggestions:
          type: array
          items:
            type: object
            properties:
              major:
                type:
                  - string
                  - "null"
              major_name:
                type:
                  - string
                  - "null"
              minor:
                type:
                  - string
                  - "null"
              minor_name:
                type:
                  - string
                  - "null"
              codebook:
                type: string
              confidence:
                type: number
                minimum: 0
                maximum: 1
            required:
              - major
              - major_name
              - minor
              - minor_name
              - codebook
              - confidence
            additionalProperties: false
        title_parts:
          type: array
          items:
            type: object
            properties:
              text:
                type: string
              weight:
                type: number
                minimum: 0
                maximum: 1
            required:
              - text
              - weight
            additionalProperties: false
        twins:
          type: integer
          minimum: 0
          description: How many other bills have this title, up to 1,000.
        similar:
          type: array
          items:
            $ref: "#/components/schemas/Bill"
          description: Other titles that people have coded.
      required:
        - subtopics
        - suggestions
        - title_parts
        - twins
        - similar
      additionalProperties: false
    Rule:
      type: object
      properties:
        id:
          type: string
        pattern:
          type: object
          properties:
            begins_with:
              type:
                - string
                - "null"
              maxLength: 200
              description: Whole words. Case, punctuation and a leading "A bill" do not matter.
            contains:
              type:
                - string
                - "null"
              maxLength: 200
            measure:
              type:
                - string
                - "null"
              enum:
                - bill
                - resolution
                - joint resolution
                - concurrent resolution
                - null
          required:
            - begins_with
            - contains
            - measure
          additionalProperties: false
        description:
          type: string
        major:
          type: string
        minor:
          type:
            - string
            - "null"
        reason:
          type:
            - string
            - "null"
        bills:
          type: integer
          minimum: 0
          description: How many bills have their code from it now.
        created_by:
          type: string
        created_at:
          type: string
          format: date-time
        withdrawn_at:
          type:
            - string
            - "null"
          format: date-time
      required:
        - id
        - pattern
        - description
        - major
        - minor
        - reason
        - bills
        - created_by
        - created_at
        - withdrawn_at
      additionalProperties: false
    PracticeSet:
      type: object
      properties:
        id:
          type: string
        coder:
          type: string
        created_at:
          type: string
          format: date-time
        size:
          type: integer
          minimum: 0
        major:
          type: object
          properties:
            "n":
              type: integer
              minimum: 0
            right:
              type: integer
              minimum: 0
            share:
              type:
                - number
                - "null"
              minimum: 0
              maximum: 1
            bar:
              type: number
              minimum: 0
              maximum: 1
          required:
            - "n"
            - right
            - share
            - bar
          additionalProperties: false
        minor:
          type: object
          properties:
            "n":
              type: integer
              minimum: 0
            right:
              type: integer
              minimum: 0
            share:
              type:
                - number
                - "null"
              minimum: 0
              maximum: 1
            bar:
              type: number
              minimum: 0
              maximum: 1
          required:
            - "n"
            - right
            - share
            - bar
          additionalProperties: false
        passed:
          type:
            - boolean
            - "null"
          description: Null until every title is answered.
        items:
          type: array
          items:
            type: object
            properties:
              title:
                type: string
              needs_minor:
                type: boolean
              feedback:
                type:
                  - object
                  - "null"
                properties:
                  bill_id:
                    type: string
                  answer:
                    type: object
                    properties:
                      major:
                        type: string
                      minor:
                        type:
                          - string
                          - "null"
                    required:
                      - major
                      - minor
                    additionalProperties: false
                  key:
                    type: object
                    properties:
                      major:
                        type: string
                      minor:
                        type:
                          - string
                          - "null"
                    required:
                      - major
                      - minor
                    additionalProperties: false
                  note:
                    type:
                      - string
                      - "null"
                  major_right:
                    type: boolean
                  minor_right:
                    type:
                      - boolean
                      - "null"
                required:
                  - bill_id
                  - answer
                  - key
                  - note
                  - major_right
                  - minor_right
                additionalProperties: false
            required:
              - title
              - needs_minor
              - feedback
            additionalProperties: false
      required:
        - id
        - coder
        - created_at
        - size
        - major
        - minor
        - passed
        - items
      additionalProperties: false
    Job:
      type: object
      properties:
        id:
          type: string
        type:
          type: string
          enum:
            - import
            - retrain
            - rescore
            - preview_recode
            - recode
            - recalibrate
            - apply_rule
            - find_miscoded
            - evaluate
            - release
            - sync
        state:
          type: string
          enum:
            - queued
            - running
            - completed
            - failed
            - cancelled
        progress:
          type: number
          minimum: 0
          maximum: 1
        outcome:
          type:
            - string
            - "null"
          description: Set once it has completed. A retraining's is promoted, rejected, insufficient_evidence or nothing_new.
        message:
          type:
            - string
            - "null"
        result:
          type:
            - object
            - "null"
          additionalProperties: {}
        error:
          type:
            - string
            - "null"
          description: Why the last attempt failed.
        attempts:
          type: integer
          minimum: 0
        retry_at:
          type:
            - string
            - "null"
          format: date-time
        cancel_requested:
          type: boolean
        created_by:
          type: string
        created_at:
          type: string
          format: date-time
        started_at:
          type:
            - string
            - "null"
          format: date-time
        finished_at:
          type:
            - string
            - "null"
          format: date-time
      required:
        - id
        - type
        - state
        - progress
        - outcome
        - message
        - result
        - error
        - attempts
        - retry_at
        - cancel_requested
        - created_by
        - created_at
        - started_at
        - finished_at
      additionalProperties: false
    Release:
      type: object
      properties:
        name:
          type: string
        congress:
          type:
            - integer
            - "null"
        note:
          type:
            - string
            - "null"
        created_by:
          type: string
        created_at:
          type: string
          format: date-time
        hopper_version:
          type: string
        codebook:
          type: string
        bills:
          type: integer
          minimum: 0
        uncoded:
          type: integer
          minimum: 0
        not_codable:
          type: integer
          minimum: 0
        in_other_codebook:
          type: integer
          minimum: 0
        by_source:
          type: object
          properties:
            machine:
              type: integer
              minimum: 0
            rule:
              type: integer
              minimum: 0
            imported:
              type: integer
              minimum: 0
            coder:
              type: integer
              minimum: 0
            adjudicated:
              type: integer
              minimum: 0
          required:
            - machine
            - rule
            - imported
            - coder
            - adjudicated
          additionalProperties: false
          description: Of the bills that have a code.
        models:
          type: array
          items:
            type: object
            properties:
              version:
                type: string
              bills:
                type: integer
                minimum: 0
            required:
              - version
              - bills
            additionalProperties: false
        recoded:
          type: integer
          minimum: 0
          description: Machine codes that a later model changed.
        audit:
          type: object
          properties:
            bills:
              type: integer
              minimum: 0
            titles:
              type: integer
              minimum: 0
            undecided:
              type: integer
              minimum: 0
            pending:
              type: integer
              minimum: 0
            unsampled:
              type: integer
              minimum: 0
            accuracy:
              type:
                - number
                - "null"
              minimum: 0
              maximum: 1
            low:
              type:
                - number
                - "null"
              minimum: 0
              maximum: 1
            high:
              type:
                - number
                - "null"
              minimum: 0
              maximum: 1
          required:
            - bills
            - titles
            - undecided
            - pending
            - unsampled
            - accuracy
            - low
            - high
          additionalProperties: false
        previous:
          type:
            - object
            - "null"
          properties:
            added:
              type: integer
              minimum: 0
            removed:
              type: integer
              minimum: 0
            coded:
              type: integer
              minimum: 0
            uncoded:
              type: integer
              minimum: 0
            recoded:
              type: integer
              minimum: 0
            amended:
              type: integer
              minimum: 0
            name:
              type: string
          required:
            - added
            - removed
            - coded
            - uncoded
            - recoded
            - amended
            - name
          additionalProperties: false
          description: The changes since that release.
        methods:
          type: string
        files:
          type: array
          items:
            type: object
            properties:
              name:
                type: string
              bytes:
                type: integer
                minimum: 0
              sha256:
                type: string
            required:
              - name
              - bytes
              - sha256
            additionalProperties: false
      required:
        - name
        - congress
        - note
        - created_by
        - created_at
        - hopper_version
        - codebook
        - bills
        - uncoded
        - not_codable
        - in_other_codebook
        - by_source
        - models
        - recoded
        - audit
        - previous
        - methods
        - files
      additionalProperties: false
    Congress:
      type: object
      properties:
        congress:
          type: integer
          minimum: 1
          maximum: 199
        synthetic:
          type: boolean
          description: True if the records are invented.
        bills:
          type: integer
          minimum: 0
        signatures:
          type: integer
          minimum: 0
        legislators:
          type: integer
          minimum: 0
        seats:
          type: integer
          minimum: 0
        first_date:
          type: string
          format: date
        last_date:
          type: string
          format: date
        latest_date:
          type:
            - string
            - "null"
          format: date
          description: The latest that the records reach, and the default for forecasts.
        no_forecast:
          type:
            - string
            - "null"
          description: Why passage cannot be forecast, if it cannot.
        no_suggestions:
          type:
            - string
            - "null"
          description: The same for cosponsors.
        updated_at:
          type: string
          format: date-time
      required:
        - congress
        - synthetic
        - bills
        - signatures
        - legislators
        - seats
        - first_date
        - last_date
        - latest_date
        - no_forecast
        - no_suggestions
        - updated_at
      additionalProperties: false
    Member:
      type: object
      properties:
        legislator_id:
          type: string
        name:
          type: string
        party:
          type:
            - string
            - "null"
        state:
          type:
            - string
            - "null"
      required:
        - legislator_id
        - name
        - party
        - state
      additionalProperties: false
    Signers:
      type: object
      properties:
        congress:
          type: integer
          minimum: 1
          maximum: 199
        synthetic:
          type: boolean
          description: True if the records are invented.
        as_of:
          type: string
          format: date
          description: Only what was known at the end of this day is used.
        trained_on_congress:
          type: boolean
          description: True if the model has seen how this Congress ended, which flatters it.
        cautions:
          type: array
          items:
            type: string
          description: What the records lack, and what else a reader must know.
        limit:
          type: string
          description: The exception to using only what was known.
        bill_id:
          type:
            - string
            - "null"
        title:
          type: string
        topic:
          type:
            - string
            - "null"
          description: The shipped classifier's, not the project's code.
        topic_name:
          type:
            - string
            - "null"
        sponsor:
          allOf:
            - $ref: "#/components/schemas/Member"
            - type:
                - object
                - "null"
        cosponsors:
          type: integer
          minimum: 0
        suggestions:
          type: array
          items:
            $ref: "#/components/schemas/Suggestion"
      required:
        - congress
        - synthetic
        - as_of
        - trained_on_congress
        - cautions
        - limit
        - bill_id
        - title
        - topic
        - topic_name
        - sponsor
        - cosponsors
        - suggestions
      additionalProperties: false
    Suggestion:
      type: object
      properties:
        legislator_id:
          type: string
        name:
          type: string
        party:
          type:
            - string
            - "null"
        state:
          type:
            - string
            - "null"
        probability:
          type:
            - number
            - "null"
          minimum: 0
          maximum: 1
          description: Of signing before the Congress ends. Null for a member with no record.
        reasons:
          type: array
          items:
            type: string
      required:
        - legislator_id
        - name
        - party
        - state
        - probability
        - reasons
      additionalProperties: false
    MemberTie:
      type: object
      properties:
        cosponsor_id:
          type: string
        sponsor_id:
          type: string
        count:
          type: integer
          minimum: 0
          description: The sponsor's bills that the cosponsor signed.
        weight:
          type: number
          description: "Fowler's: each bill adds one over its number of cosponsors."
        first_date:
          type:
            - string
            - "null"
          format: date
        last_date:
          type:
            - string
            - "null"
          format: date
        topics:
          type: array
          items:
            type: object
            properties:
              code:
                type: string
              count:
                type: integer
                minimum: 0
            required:
              - code
              - count
            additionalProperties: false
        member:
          $ref: "#/components/schemas/Member"
      required:
        - cosponsor_id
        - sponsor_id
        - count
        - weight
        - first_date
        - last_date
        - topics
        - member
      additionalProperties: false
    Model:
      type: object
      properties:
        version:
          type: string
        origin:
          type: string
          enum:
            - shipped
            - uploaded
            - adapted
            - afresh
        fate:
          type: string
          enum:
            - live
            - retired
            - added
            - rejected
            - rolled_back
        reason:
          type: string
        scores:
          type:
            - object
            - "null"
          properties:
            titles:
              type: integer
              minimum: 0
            blind_only:
              type: boolean
            candidate_accuracy:
              type: number
              minimum: 0
              maximum: 1
            live_accuracy:
              type:
                - number
                - "null"
              minimum: 0
              maximum: 1
            difference:
              type:
                - number
                - "null"
            lower_bound:
              type:
                - number
                - "null"
              description: The true difference is above this, with 90% confidence.
            against:
              type:
                - string
                - "null"
              description: The version that was live.
          required:
            - titles
            - blind_only
            - candidate_accuracy
            - live_accuracy
            - difference
            - lower_bound
            - against
          additionalProperties: false
        base_version:
          type:
            - string
            - "null"
        training:
          type: object
          properties:
            bills:
              type: integer
              minimum: 0
            bills_with_subtopic:
              type: integer
              minimum: 0
            base_bills:
              type: integer
              minimum: 0
            congresses:
              type: array
              items:
                type: integer
            calibration_congresses:
              type: array
              items:
                type: integer
            seed:
              type: integer
          required:
            - bills
            - bills_with_subtopic
            - base_bills
            - congresses
            - calibration_congresses
            - seed
          additionalProperties: false
        history:
          type: array
          items:
            type: object
            properties:
              event:
                type: string
                enum:
                  - added
                  - promoted
                  - rejected
                  - rolled_back
              reason:
                type: string
              by:
                type: string
              at:
                type: string
                format: date-time
            required:
              - event
              - reason
              - by
              - at
            additionalProperties: false
        created_at:
          type: string
          format: date-time
      required:
        - version
        - origin
        - fate
        - reason
        - scores
        - base_version
        - training
        - history
        - created_at
      additionalProperties: false
    Interval:
      type: object
      properties:
        low:
          type: number
        high:
          type: number
      required:
        - low
        - high
      additionalProperties: false
    ClassifierScores:
      type: object
      properties:
        accuracy:
          type: number
          minimum: 0
          maximum: 1
        macro_precision:
          type: number
          minimum: 0
          maximum: 1
        macro_recall:
          type: number
          minimum: 0
          maximum: 1
        macro_f1:
          type: number
          minimum: 0
          maximum: 1
        weighted_f1:
          type: number
          minimum: 0
          maximum: 1
        kappa:
          type:
            - number
            - "null"
        topics:
          type: array
          items:
            type: object
            properties:
              code:
                type: string
              name:
                type: string
              support:
                type: integer
                minimum: 0
              predicted:
                type: integer
                minimum: 0
              precision:
                type:
                  - number
                  - "null"
                minimum: 0
                maximum: 1
              recall:
                type:
                  - number
                  - "null"
                minimum: 0
                maximum: 1
              f1:
                type: number
                minimum: 0
                maximum: 1
            required:
              - code
              - name
              - support
              - predicted
              - precision
              - recall
              - f1
            additionalProperties: false
      required:
        - accuracy
        - macro_precision
        - macro_recall
        - macro_f1
        - weighted_f1
        - kappa
        - topics
      additionalProperties: false
    Settings:
      type: object
      properties:
        audit_share:
          type: number
          minimum: 0
          maximum: 1
          description: Of the bills accepted from now on, the share to audit.
        double_coding_share:
          type: number
          minimum: 0
          maximum: 1
          description: Of the bills reviewed from now on, the share to code twice.
        lease_minutes:
          type: number
          exclusiveMinimum: 0
          maximum: 1440
        code_subtopics:
          type: boolean
          description: Whether coders are asked for subtopics.
        bills_per_hour:
          type: number
          minimum: 1
          maximum: 10000
          description: A coder's pace, for estimates of the work left.
        target_accuracy:
          type:
            - number
            - "null"
          minimum: 0.5
          maximum: 0.995
          description: Null leaves it to the model. A new target clears the threshold.
        threshold:
          type:
            - number
            - "null"
          minimum: 0.5
          maximum: 1
          description: Null is the model's own. A number turns recalibrate off.
        recalibrate:
          type: boolean
          description: Whether the schedule also recalibrates the threshold.
        retrain_schedule:
          type:
            - object
            - "null"
          properties:
            cron:
              type: string
              maxLength: 200
            timezone:
              type: string
              maxLength: 200
          required:
            - cron
            - timezone
          additionalProperties: false
          description: Null turns it off.
        sync_schedule:
          type:
            - object
            - "null"
          properties:
            cron:
              type: string
              maxLength: 200
            timezone:
              type: string
              maxLength: 200
          required:
            - cron
            - timezone
          additionalProperties: false
          description: When to fetch the sitting Congress. Null, the default, turns it off.
        next_retrain_at:
          type:
            - string
            - "null"
          format: date-time
        next_sync_at:
          type:
            - string
            - "null"
          format: date-time
      required:
        - audit_share
        - double_coding_share
        - lease_minutes
        - code_subtopics
        - bills_per_hour
        - target_accuracy
        - threshold
        - recalibrate
        - retrain_schedule
        - sync_schedule
        - next_retrain_at
        - next_sync_at
      additionalProperties: false
    Codebook:
      type: object
      properties:
        name:
          type: string
        scheme:
          type:
            - string
            - "null"
          enum:
            - pap-2014
            - pap-legacy
            - null
          description: The built-in codebook that this one is or extends.
        majors:
          type: array
          items:
            type: object
            properties:
              code:
                type: string
              name:
                type: string
              description:
                type: string
              examples:
                type: string
              minors:
                type: array
                items:
                  type: object
                  properties:
                    code:
                      type: string
                    name:
                      type: string
                    description:
                      type: string
                    examples:
                      type: string
                  required:
                    - code
                    - name
                  additionalProperties: false
            required:
              - code
              - name
              - minors
            additionalProperties: false
      required:
        - name
        - scheme
        - majors
      additionalProperties: false
    User:
      type: object
      properties:
        name:
          type: string
        role:
          type: string
          enum:
            - admin
            - coder
            - client
        active:
          type: boolean
        has_password:
          type: boolean
        created_at:
          type: string
          format: date-time
      required:
        - name
        - role
        - active
        - has_password
        - created_at
      additionalProperties: false
  parameters: {}
paths:
  /v1/classify:
    post:
      operationId: classify
      summary: Code titles by topic. Nothing is stored.
      description: "Roles: admin, client."
      tags:
        - Classifying
      security:
        - token: []
        - session: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                titles:
                  type: array
                  items:
                    anyOf:
                      - type: string
                        maxLength: 20000
                      - type: object
                        properties:
                          title:
                            type: string
                            maxLength: 20000
                          bill_id:
                            anyOf:
                              - type: string
                                maxLength: 20000
                              - type: integer
                              - type: "null"
                          committees:
                            anyOf:
                              - type: string
                                maxLength: 20000
                              - type: array
                                items:
                                  type: string
                                  maxLength: 200
                                maxItems: 100
                              - type: "null"
                          policy_area:
                            type:
                              - string
                              - "null"
                            maxLength: 20000
                        required:
                          - title
                  maxItems: 50000
                explain:
                  type: boolean
                target_accuracy:
                  type: number
                  minimum: 0.5
                  maximum: 0.995
                require:
                  type: string
                  enum:
                    - major
                    - both
                minor_target_accuracy:
                  type: number
                  minimum: 0.5
                  maximum: 0.995
                accept_when_agree:
                  type: integer
                  minimum: 1
                  maximum: 4
              required:
                - titles
              additionalProperties: false
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  results:
                    type: array
                    items:
                      $ref: "#/components/schemas/Prediction"
                  model_version:
                    type:
                      - string
                      - "null"
                required:
                  - results
                  - model_version
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/bills:
    post:
      operationId: postBills
      summary: Store and classify bills. Posting them again is harmless.
      description: "Roles: admin, client."
      tags:
        - Bills
      security:
        - token: []
        - session: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                bills:
                  type: array
                  items:
                    $ref: "#/components/schemas/NewBill"
                  maxItems: 50000
              required:
                - bills
              additionalProperties: false
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  added:
                    type: integer
                    minimum: 0
                  retitled:
                    type: integer
                    minimum: 0
                  updated:
                    type: integer
                    minimum: 0
                  unchanged:
                    type: integer
                    minimum: 0
                  bills:
                    type: array
                    items:
                      type: object
                      properties:
                        bill_id:
                          type: string
                        effect:
                          type: string
                          enum:
                            - added
                            - retitled
                            - updated
                            - unchanged
                        status:
                          type: string
                          enum:
                            - accepted
                            - review
                            - coded
                            - disputed
                            - not_codable
                        major:
                          type:
                            - string
                            - "null"
                        minor:
                          type:
                            - string
                            - "null"
                        title_changed:
                          type: boolean
                      required:
                        - bill_id
                        - effect
                        - status
                        - major
                        - minor
                        - title_changed
                      additionalProperties: false
                required:
                  - added
                  - retitled
                  - updated
                  - unchanged
                  - bills
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listBills
      summary: List and search bills, in the order that they were stored
      description: "Roles: admin, coder, client."
      tags:
        - Bills
      security:
        - token: []
        - session: []
      parameters:
        - schema:
            type: string
            maxLength: 2000
            description: Words that the title must have, in any form.
          required: false
          description: Words that the title must have, in any form.
          name: q
          in: query
        - schema:
            type: string
            enum:
              - accepted
              - review
              - coded
              - disputed
              - not_codable
          required: false
          name: status
          in: query
        - schema:
            type: string
            enum:
              - machine
              - rule
              - imported
              - coder
              - adjudicated
          required: false
          name: source
          in: query
        - schema:
            type: integer
          required: false
          name: congress
          in: query
        - schema:
            type: string
            enum:
              - bill
              - resolution
              - joint resolution
              - concurrent resolution
          required: false
          name: measure
          in: query
        - schema:
            type: string
            maxLength: 200
            description: A code or a name.
          required: false
          description: A code or a name.
          name: major
          in: query
        - schema:
            type: string
            maxLength: 200
          required: false
          name: minor
          in: query
        - schema:
            type: string
            maxLength: 200
          required: false
          name: predicted_major
          in: query
        - schema:
            type: string
            enum:
              - no_model
              - no_known_words
              - placeholder
              - title_too_long
              - unfamiliar_measure
              - unfamiliar_opening
              - unfamiliar_wording
              - unusually_short
              - new_subject
              - too_little_data_to_calibrate
              - target_out_of_reach
              - low_agreement
              - low_confidence
              - low_minor_confidence
          required: false
          name: reason
          in: query
        - schema:
            type: string
            maxLength: 200
          required: false
          name: model_version
          in: query
        - schema:
            type: boolean
          required: false
          name: title_changed
          in: query
        - schema:
            type: string
            enum:
              - review
              - audit
              - second
          required: false
          name: awaits
          in: query
        - schema:
            type: boolean
          required: false
          name: audited
          in: query
        - schema:
            type: string
            maxLength: 200
          required: false
          name: coder
          in: query
        - schema:
            type: string
            maxLength: 200
            description: The id of a rule that it fits.
          required: false
          description: The id of a rule that it fits.
          name: rule
          in: query
        - schema:
            type: integer
            minimum: 1
            maximum: 1000
            default: 100
          required: false
          name: limit
          in: query
        - schema:
            type: string
            pattern: ^\d{1,15}$
          required: false
          name: cursor
          in: query
        - schema:
            type: string
            enum:
              - oldest
              - newest
          required: false
          name: order
          in: query
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  bills:
                    type: array
                    items:
                      $ref: "#/components/schemas/Bill"
                  next_cursor:
                    type:
                      - string
                      - "null"
                    description: Null on the last page.
                required:
                  - bills
                  - next_cursor
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/bills/{bill_id}:
    get:
      operationId: getBill
      summary: One bill, with its prediction and its codings
      description: "Roles: admin, coder, client."
      tags:
        - Bills
      security:
        - token: []
        - session: []
      parameters:
        - schema:
            type: string
          required: true
          name: bill_id
          in: path
        - schema:
            type: integer
          required: false
          name: congress
          in: query
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Bill"
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: removeBill
      summary: Remove a bill that no person has coded
      description: "Roles: admin."
      tags:
        - Bills
      security:
        - token: []
        - session: []
      parameters:
        - schema:
            type: string
          required: true
          name: bill_id
          in: path
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties: {}
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/summary:
    get:
      operationId: getSummary
      summary: How many bills there are of each kind
      description: "Roles: admin, client."
      tags:
        - Bills
      security:
        - token: []
        - session: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  bills:
                    type: integer
                    minimum: 0
                  by_status:
                    type: object
                    properties:
                      accepted:
                        type: integer
                        minimum: 0
                      review:
                        type: integer
                        minimum: 0
                      coded:
                        type: integer
                        minimum: 0
                      disputed:
                        type: integer
                        minimum: 0
                      not_codable:
                        type: integer
                        minimum: 0
                    required:
                      - accepted
                      - review
                      - coded
                      - disputed
                      - not_codable
                    additionalProperties: false
                  by_source:
                    type: object
                    properties:
                      machine:
                        type: integer
                        minimum: 0
                      rule:
                        type: integer
                        minimum: 0
                      imported:
                        type: integer
                        minimum: 0
                      coder:
                        type: integer
                        minimum: 0
                      adjudicated:
                        type: integer
                        minimum: 0
                    required:
                      - machine
                      - rule
                      - imported
                      - coder
                      - adjudicated
                    additionalProperties: false
                  awaiting:
                    type: object
                    properties:
                      review:
                        type: integer
                        minimum: 0
                      audit:
                        type: integer
                        minimum: 0
                      second:
                        type: integer
                        minimum: 0
                    required:
                      - review
                      - audit
                      - second
                    additionalProperties: false
                  title_changed:
                    type: integer
                    minimum: 0
                  has_samples:
                    type: boolean
                required:
                  - bills
                  - by_status
                  - by_source
                  - awaiting
                  - title_changed
                  - has_samples
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/topics:
    get:
      operationId: getTopicMix
      summary: How many bills stand under each major
      description: "Roles: admin, client."
      tags:
        - Bills
      security:
        - token: []
        - session: []
      parameters:
        - schema:
            type: integer
          required: false
          name: congress
          in: query
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  topics:
                    type: array
                    items:
                      type: object
                      properties:
                        major:
                          type: string
                        name:
                          type: string
                        bills:
                          type: integer
                          minimum: 0
                        by_machine:
                          type: integer
                          minimum: 0
                      required:
                        - major
                        - name
                        - bills
                        - by_machine
                      additionalProperties: false
                required:
                  - topics
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/samples:
    post:
      operationId: loadSamples
      summary: Store the invented sample titles, uncoded
      description: "Roles: admin."
      tags:
        - Bills
      security:
        - token: []
        - session: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  added:
                    type: integer
                    minimum: 0
                required:
                  - added
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: removeSamples
      summary: Remove the sample titles and their codings
      description: "Roles: admin."
      tags:
        - Bills
      security:
        - token: []
        - session: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  removed:
                    type: integer
                    minimum: 0
                required:
                  - removed
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/review/next:
    post:
      operationId: leaseBill
      summary: Lease the next bill to code. A lease that you hold and do not list comes back first.
      description: "Roles: admin, coder."
      tags:
        - Review
      security:
        - token: []
        - session: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                congress:
                  type: integer
                  minimum: 1
                  maximum: 199
                major:
                  type: string
                  maxLength: 200
                  description: The major that the model suggests.
                holding:
                  type: array
                  items:
                    type: string
                    maxLength: 200
                  maxItems: 5
                  description: The ids of bills that you have already, and keep.
                include_skipped:
                  type: boolean
              additionalProperties: false
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                anyOf:
                  - type: object
                    properties:
                      bill:
                        $ref: "#/components/schemas/Bill"
                      aids:
                        $ref: "#/components/schemas/Aids"
                      lease_expires_at:
                        type: string
                        format: date-time
                    required:
                      - bill
                      - aids
                      - lease_expires_at
                    additionalProperties: false
                  - type: object
                    properties:
                      bill:
                        type: "null"
                      reason:
                        type: string
                        enum:
                          - no_bills
                          - skipped
                          - leased
                          - filtered
                          - own_coding
                          - all_done
                      detail:
                        type: string
                    required:
                      - bill
                      - reason
                      - detail
                    additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/review/release:
    post:
      operationId: releaseLeases
      summary: Hand back all the bills that you hold
      description: "Roles: admin, coder."
      tags:
        - Review
      security:
        - token: []
        - session: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties: {}
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/bills/{bill_id}/skip:
    post:
      operationId: skipBill
      summary: Hand back a bill, and do not get it again for a day
      description: "Roles: admin, coder."
      tags:
        - Review
      security:
        - token: []
        - session: []
      parameters:
        - schema:
            type: string
          required: true
          name: bill_id
          in: path
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties: {}
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/bills/{bill_id}/codings:
    post:
      operationId: addCoding
      summary: Code a bill and its twins. A coder needs the lease, and an admin does not.
      description: "Roles: admin, coder."
      tags:
        - Review
      security:
        - token: []
        - session: []
      parameters:
        - schema:
            type: string
          required: true
          name: bill_id
          in: path
        - schema:
            type: integer
          required: false
          name: congress
          in: query
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                major:
                  anyOf:
                    - type: string
                      maxLength: 200
                    - type: integer
                    - type: "null"
                minor:
                  anyOf:
                    - type: string
                      maxLength: 200
                    - type: integer
                    - type: "null"
                action:
                  type: string
                  enum:
                    - code
                    - not_codable
                    - question
                  description: By default, code.
                note:
                  type:
                    - string
                    - "null"
                  maxLength: 5000
                apart:
                  type: boolean
                  description: Codes this bill alone, and not the others with its title.
                from_queue:
                  type: boolean
                  description: True holds an admin to the lease too, so that they overrule nobody unawares. False ignores a lease.
                coder:
                  type: string
                  maxLength: 200
                  description: Refuses the coding with a 401 if the caller is anyone else.
                id:
                  type: string
                  format: uuid
                  description: Choose one if you may have to send the coding again.
              additionalProperties: false
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  bill_id:
                    type: string
                  title:
                    type: string
                  congress:
                    type:
                      - integer
                      - "null"
                  year:
                    type:
                      - integer
                      - "null"
                  committees:
                    type:
                      - string
                      - "null"
                  policy_area:
                    type:
                      - string
                      - "null"
                  status:
                    type: string
                    enum:
                      - accepted
                      - review
                      - coded
                      - disputed
                      - not_codable
                  major:
                    type:
                      - string
                      - "null"
                  major_name:
                    type:
                      - string
                      - "null"
                  minor:
                    type:
                      - string
                      - "null"
                  minor_name:
                    type:
                      - string
                      - "null"
                  codebook:
                    type: string
                  source:
                    type:
                      - string
                      - "null"
                    enum:
                      - machine
                      - rule
                      - imported
                      - coder
                      - adjudicated
                      - null
                  rule:
                    type:
                      - object
                      - "null"
                    properties:
                      id:
                        type:
                          - string
                          - "null"
                      description:
                        type: string
                    required:
                      - id
                      - description
                    additionalProperties: false
                  url:
                    type:
                      - string
                      - "null"
                    description: Its page at Congress.gov.
                  title_changed:
                    type: boolean
                    description: Whether the title has changed since a person coded it.
                  prediction:
                    anyOf:
                      - $ref: "#/components/schemas/Prediction"
                      - type: "null"
                  model_version:
                    type:
                      - string
                      - "null"
                  withheld:
                    type: boolean
                    description: Whether other codes are hidden from you, to keep a coding blind.
                  awaits:
                    type:
                      - string
                      - "null"
                    enum:
                      - review
                      - audit
                      - second
                      - null
                  audit_chance:
                    type:
                      - number
                      - "null"
                    minimum: 0
                    maximum: 1
                  audited:
                    type:
                      - boolean
                      - "null"
                  codings:
                    type: array
                    items:
                      $ref: "#/components/schemas/Coding"
                  earlier_titles:
                    type: array
                    items:
                      type: object
                      properties:
                        title:
                          type: string
                        until:
                          type: string
                          format: date-time
                      required:
                        - title
                        - until
                      additionalProperties: false
                  created_at:
                    type: string
                    format: date-time
                  coding_id:
                    type: string
                required:
                  - bill_id
                  - title
                  - congress
                  - year
                  - committees
                  - policy_area
                  - status
                  - major
                  - major_name
                  - minor
                  - minor_name
                  - codebook
                  - source
                  - rule
                  - url
                  - title_changed
                  - prediction
                  - model_version
                  - withheld
                  - awaits
                  - audit_chance
                  - audited
                  - codings
                  - earlier_titles
                  - created_at
                  - coding_id
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/bills/{bill_id}/codings/{coding_id}/undo:
    post:
      operationId: undoCoding
      summary: Take back a coding that you have just made. It stays in the bill's history.
      description: "Roles: admin, coder."
      tags:
        - Review
      security:
        - token: []
        - session: []
      parameters:
        - schema:
            type: string
          required: true
          name: bill_id
          in: path
        - schema:
            type: string
          required: true
          name: coding_id
          in: path
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Bill"
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/bills/{bill_id}/aids:
    get:
      operationId: getAids
      summary: Suggestions, weighty words and similar bills, as a lease gives them
      description: "Roles: admin, coder."
      tags:
        - Review
      security:
        - token: []
        - session: []
      parameters:
        - schema:
            type: string
          required: true
          name: bill_id
          in: path
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Aids"
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/review/progress:
    get:
      operationId: getProgress
      summary: How many titles you have coded, and how many bills are waiting
      description: "Roles: admin, coder."
      tags:
        - Review
      security:
        - token: []
        - session: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  total:
                    type: integer
                    minimum: 0
                  last_7_days:
                    type: integer
                    minimum: 0
                  waiting:
                    type: integer
                    minimum: 0
                required:
                  - total
                  - last_7_days
                  - waiting
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/disputes:
    get:
      operationId: listDisputes
      summary: Disagreements, audit mismatches and questions. An admin's coding rules on one, with its note as the reason.
      description: "Roles: admin."
      tags:
        - Review
      security:
        - token: []
        - session: []
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 1000
            default: 100
          required: false
          name: limit
          in: query
        - schema:
            type: string
            pattern: ^\d{1,15}$
          required: false
          name: cursor
          in: query
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  bills:
                    type: array
                    items:
                      $ref: "#/components/schemas/Bill"
                  next_cursor:
                    type:
                      - string
                      - "null"
                    description: Null on the last page.
                required:
                  - bills
                  - next_cursor
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/rulings:
    get:
      operationId: listRulings
      summary: Search the master coder's rulings by the words of the title or the reason
      description: "Roles: admin, coder."
      tags:
        - Review
      security:
        - token: []
        - session: []
      parameters:
        - schema:
            type: string
            maxLength: 2000
            description: Words that the title must have, in any form.
          required: false
          description: Words that the title must have, in any form.
          name: q
          in: query
        - schema:
            type: string
            maxLength: 200
            description: A code or a name.
          required: false
          description: A code or a name.
          name: major
          in: query
        - schema:
            type: integer
            minimum: 1
            maximum: 1000
            default: 100
          required: false
          name: limit
          in: query
        - schema:
            type: string
            pattern: ^\d{1,15}$
          required: false
          name: cursor
          in: query
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  bills:
                    type: array
                    items:
                      $ref: "#/components/schemas/Bill"
                  next_cursor:
                    type:
                      - string
                      - "null"
                    description: Null on the last page.
                required:
                  - bills
                  - next_cursor
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/batches:
    get:
      operationId: findBatches
      summary: Kinds of measure, openings and phrases that many waiting titles have and the model has not seen
      description: "Roles: admin."
      tags:
        - Rules and batches
      security:
        - token: []
        - session: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  titles_examined:
                    type: integer
                    minimum: 0
                  groups:
                    type: array
                    items:
                      type: object
                      properties:
                        kind:
                          type: string
                          enum:
                            - measure
                            - opening
                            - phrase
                        pattern:
                          type: object
                          properties:
                            begins_with:
                              type:
                                - string
                                - "null"
                              maxLength: 200
                              description: Whole words. Case, punctuation and a leading "A bill" do not matter.
                            contains:
                              type:
                                - string
                                - "null"
                              maxLength: 200
                            measure:
                              type:
                                - string
                                - "null"
                              enum:
                                - bill
                                - resolution
                                - joint resolution
                                - concurrent resolution
                                - null
                          required:
                            - begins_with
                            - contains
                            - measure
                          additionalProperties: false
                        titles:
                          type: integer
                          minimum: 0
                        example:
                          type: string
                      required:
                        - kind
                        - pattern
                        - titles
                        - example
                      additionalProperties: false
                required:
                  - titles_examined
                  - groups
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    post:
      operationId: codeBatch
      summary: Give many bills one code, as your own
      description: "Roles: admin."
      tags:
        - Rules and batches
      security:
        - token: []
        - session: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                major:
                  anyOf:
                    - type: string
                      maxLength: 200
                    - type: integer
                    - type: "null"
                minor:
                  anyOf:
                    - type: string
                      maxLength: 200
                    - type: integer
                    - type: "null"
                action:
                  type: string
                  enum:
                    - code
                    - not_codable
                    - question
                  description: By default, code.
                note:
                  type:
                    - string
                    - "null"
                  maxLength: 5000
                bill_ids:
                  type: array
                  items:
                    type: string
                    maxLength: 200
                  maxItems: 500
                replace:
                  type: boolean
                  description: Also recodes those that a person has coded.
              required:
                - bill_ids
              additionalProperties: false
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  coded:
                    type: integer
                    minimum: 0
                  left:
                    type: integer
                    minimum: 0
                required:
                  - coded
                  - left
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/rules/preview:
    post:
      operationId: previewRule
      summary: The bills that a pattern matches. A rule would code the waiting and the accepted ones.
      description: "Roles: admin."
      tags:
        - Rules and batches
      security:
        - token: []
        - session: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                pattern:
                  type: object
                  properties:
                    begins_with:
                      type:
                        - string
                        - "null"
                      maxLength: 200
                      description: Whole words. Case, punctuation and a leading "A bill" do not matter.
                    contains:
                      type:
                        - string
                        - "null"
                      maxLength: 200
                    measure:
                      type:
                        - string
                        - "null"
                      enum:
                        - bill
                        - resolution
                        - joint resolution
                        - concurrent resolution
                        - null
                  additionalProperties: false
              required:
                - pattern
              additionalProperties: false
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  description:
                    type: string
                  complete:
                    type: boolean
                    description: False if only the newest 50,000 candidates were looked at.
                  waiting:
                    type: object
                    properties:
                      bills:
                        type: integer
                        minimum: 0
                      majors:
                        type: array
                        items:
                          type: object
                          properties:
                            major:
                              type:
                                - string
                                - "null"
                            bills:
                              type: integer
                              minimum: 0
                          required:
                            - major
                            - bills
                          additionalProperties: false
                        description: For waiting bills, the model's guesses.
                      titles:
                        type: array
                        items:
                          type: object
                          properties:
                            bill_id:
                              type: string
                            title:
                              type: string
                            major:
                              type:
                                - string
                                - "null"
                          required:
                            - bill_id
                            - title
                            - major
                          additionalProperties: false
                        description: The first few.
                    required:
                      - bills
                      - majors
                      - titles
                    additionalProperties: false
                  accepted:
                    type: object
                    properties:
                      bills:
                        type: integer
                        minimum: 0
                      majors:
                        type: array
                        items:
                          type: object
                          properties:
                            major:
                              type:
                                - string
                                - "null"
                            bills:
                              type: integer
                              minimum: 0
                          required:
                            - major
                            - bills
                          additionalProperties: false
                        description: For waiting bills, the model's guesses.
                      titles:
                        type: array
                        items:
                          type: object
                          properties:
                            bill_id:
                              type: string
                            title:
                              type: string
                            major:
                              type:
                                - string
                                - "null"
                          required:
                            - bill_id
                            - title
                            - major
                          additionalProperties: false
                        description: The first few.
                    required:
                      - bills
                      - majors
                      - titles
                    additionalProperties: false
                    description: By the machine, or by another rule.
                  by_people:
                    type: object
                    properties:
                      bills:
                        type: integer
                        minimum: 0
                      majors:
                        type: array
                        items:
                          type: object
                          properties:
                            major:
                              type:
                                - string
                                - "null"
                            bills:
                              type: integer
                              minimum: 0
                          required:
                            - major
                            - bills
                          additionalProperties: false
                        description: For waiting bills, the model's guesses.
                      titles:
                        type: array
                        items:
                          type: object
                          properties:
                            bill_id:
                              type: string
                            title:
                              type: string
                            major:
                              type:
                                - string
                                - "null"
                          required:
                            - bill_id
                            - title
                            - major
                          additionalProperties: false
                        description: The first few.
                    required:
                      - bills
                      - majors
                      - titles
                    additionalProperties: false
                required:
                  - description
                  - complete
                  - waiting
                  - accepted
                  - by_people
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/rules:
    post:
      operationId: createRule
      summary: Code every bill that fits a pattern, now and later, unless a person has coded it
      description: "Roles: admin."
      tags:
        - Rules and batches
      security:
        - token: []
        - session: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                major:
                  anyOf:
                    - type: string
                      maxLength: 200
                    - type: integer
                    - type: "null"
                minor:
                  anyOf:
                    - type: string
                      maxLength: 200
                    - type: integer
                    - type: "null"
                pattern:
                  type: object
                  properties:
                    begins_with:
                      type:
                        - string
                        - "null"
                      maxLength: 200
                      description: Whole words. Case, punctuation and a leading "A bill" do not matter.
                    contains:
                      type:
                        - string
                        - "null"
                      maxLength: 200
                    measure:
                      type:
                        - string
                        - "null"
                      enum:
                        - bill
                        - resolution
                        - joint resolution
                        - concurrent resolution
                        - null
                  additionalProperties: false
                reason:
                  type:
                    - string
                    - "null"
                  maxLength: 5000
              required:
                - pattern
              additionalProperties: false
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  rule:
                    $ref: "#/components/schemas/Rule"
                  job:
                    type: string
                    description: The job that changes the stored bills.
                required:
                  - rule
                  - job
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listRules
      summary: All rules, withdrawn ones too, newest first
      description: "Roles: admin."
      tags:
        - Rules and batches
      security:
        - token: []
        - session: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  rules:
                    type: array
                    items:
                      $ref: "#/components/schemas/Rule"
                required:
                  - rules
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/rules/{id}/withdraw:
    post:
      operationId: withdrawRule
      summary: Withdraw a rule. Its bills go back to the machine's code, or to review.
      description: "Roles: admin."
      tags:
        - Rules and batches
      security:
        - token: []
        - session: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  rule:
                    $ref: "#/components/schemas/Rule"
                  job:
                    type: string
                    description: The job that changes the stored bills.
                required:
                  - rule
                  - job
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/quality/audit:
    get:
      operationId: getAudit
      summary: The accuracy of the majors that the machine accepted, from the audit
      description: "Roles: admin, client."
      tags:
        - Quality
      security:
        - token: []
        - session: []
      parameters:
        - schema:
            type: integer
          required: false
          name: congress
          in: query
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  target:
                    type: number
                    minimum: 0
                    maximum: 1
                  alarm:
                    type: boolean
                    description: Overall, or for any kind of measure.
                  pending:
                    type: integer
                    minimum: 0
                  overall:
                    type: object
                    properties:
                      bills:
                        type: integer
                        minimum: 0
                      titles:
                        type: integer
                        minimum: 0
                      undecided:
                        type: integer
                        minimum: 0
                        description: Mismatches that await a ruling. They count as wrong, except toward high.
                      accuracy:
                        type:
                          - number
                          - "null"
                        minimum: 0
                        maximum: 1
                      low:
                        type:
                          - number
                          - "null"
                        minimum: 0
                        maximum: 1
                        description: With high, a 95% interval.
                      high:
                        type:
                          - number
                          - "null"
                        minimum: 0
                        maximum: 1
                      alarm:
                        type: boolean
                        description: Whether the whole interval is under the target.
                    required:
                      - bills
                      - titles
                      - undecided
                      - accuracy
                      - low
                      - high
                      - alarm
                    additionalProperties: false
                  by_measure:
                    type: array
                    items:
                      type: object
                      properties:
                        bills:
                          type: integer
                          minimum: 0
                        titles:
                          type: integer
                          minimum: 0
                        undecided:
                          type: integer
                          minimum: 0
                          description: Mismatches that await a ruling. They count as wrong, except toward high.
                        accuracy:
                          type:
                            - number
                            - "null"
                          minimum: 0
                          maximum: 1
                        low:
                          type:
                            - number
                            - "null"
                          minimum: 0
                          maximum: 1
                          description: With high, a 95% interval.
                        high:
                          type:
                            - number
                            - "null"
                          minimum: 0
                          maximum: 1
                        alarm:
                          type: boolean
                          description: Whether the whole interval is under the target.
                        name:
                          type: string
                      required:
                        - bills
                        - titles
                        - undecided
                        - accuracy
                        - low
                        - high
                        - alarm
                        - name
                      additionalProperties: false
                  by_model:
                    type: array
                    items:
                      type: object
                      properties:
                        bills:
                          type: integer
                          minimum: 0
                        titles:
                          type: integer
                          minimum: 0
                        undecided:
                          type: integer
                          minimum: 0
                          description: Mismatches that await a ruling. They count as wrong, except toward high.
                        accuracy:
                          type:
                            - number
                            - "null"
                          minimum: 0
                          maximum: 1
                        low:
                          type:
                            - number
                            - "null"
                          minimum: 0
                          maximum: 1
                          description: With high, a 95% interval.
                        high:
                          type:
                            - number
                            - "null"
                          minimum: 0
                          maximum: 1
                        alarm:
                          type: boolean
                          description: Whether the whole interval is under the target.
                        name:
                          type: string
                      required:
                        - bills
                        - titles
                        - undecided
                        - accuracy
                        - low
                        - high
                        - alarm
                        - name
                      additionalProperties: false
                required:
                  - target
                  - alarm
                  - pending
                  - overall
                  - by_measure
                  - by_model
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/quality/thresholds:
    get:
      operationId: getThresholds
      summary: The accuracy and the work to expect at each threshold. PATCH /v1/settings applies one.
      description: "Roles: admin."
      tags:
        - Quality
      security:
        - token: []
        - session: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  target:
                    type: number
                    minimum: 0
                    maximum: 1
                  threshold:
                    type:
                      - number
                      - "null"
                    minimum: 0
                    maximum: 1
                    description: The one in use. Null if the model accepts nothing.
                  set_by:
                    type: string
                    description: model, recalibration or an admin's name.
                  recommended:
                    type:
                      - number
                      - "null"
                    minimum: 0
                    maximum: 1
                    description: What recalibrating would set. Null on too little evidence.
                  checked_bills:
                    type: integer
                    minimum: 0
                  points:
                    type: array
                    items:
                      type: object
                      properties:
                        threshold:
                          type: number
                          minimum: 0
                          maximum: 1
                          description: The accuracy is that of the bills at or above it.
                        accuracy:
                          type:
                            - number
                            - "null"
                          minimum: 0
                          maximum: 1
                        low:
                          type:
                            - number
                            - "null"
                          minimum: 0
                          maximum: 1
                          description: With high, a 95% interval.
                        high:
                          type:
                            - number
                            - "null"
                          minimum: 0
                          maximum: 1
                        to_review:
                          type: integer
                          minimum: 0
                          description: The bills that would still be waiting.
                        coder_hours:
                          type: number
                        accepted_below:
                          type: integer
                          minimum: 0
                          description: Bills already accepted under it, which only a recode job sends to review.
                      required:
                        - threshold
                        - accuracy
                        - low
                        - high
                        - to_review
                        - coder_hours
                        - accepted_below
                      additionalProperties: false
                required:
                  - target
                  - threshold
                  - set_by
                  - recommended
                  - checked_bills
                  - points
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/quality/agreement:
    get:
      operationId: getAgreement
      summary: Agreement on the titles that were coded twice, by coder and by pair
      description: "Roles: admin."
      tags:
        - Quality
      security:
        - token: []
        - session: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  overall:
                    type: object
                    properties:
                      major:
                        type: object
                        properties:
                          "n":
                            type: integer
                            minimum: 0
                          percent:
                            type:
                              - number
                              - "null"
                            minimum: 0
                            maximum: 1
                            description: As a share, from 0 to 1.
                          kappa:
                            type:
                              - number
                              - "null"
                          alpha:
                            type:
                              - number
                              - "null"
                        required:
                          - "n"
                          - percent
                          - kappa
                          - alpha
                        additionalProperties: false
                      minor:
                        type: object
                        properties:
                          "n":
                            type: integer
                            minimum: 0
                          percent:
                            type:
                              - number
                              - "null"
                            minimum: 0
                            maximum: 1
                            description: As a share, from 0 to 1.
                          kappa:
                            type:
                              - number
                              - "null"
                          alpha:
                            type:
                              - number
                              - "null"
                        required:
                          - "n"
                          - percent
                          - kappa
                          - alpha
                        additionalProperties: false
                    required:
                      - major
                      - minor
                    additionalProperties: false
                  coders:
                    type: array
                    items:
                      type: object
                      properties:
                        major:
                          type: object
                          properties:
                            "n":
                              type: integer
                              minimum: 0
                            percent:
                              type:
                                - number
                                - "null"
                              minimum: 0
                              maximum: 1
                              description: As a share, from 0 to 1.
                            kappa:
                              type:
                                - number
                                - "null"
                            alpha:
                              type:
                                - number
                                - "null"
                          required:
                            - "n"
                            - percent
                            - kappa
                            - alpha
                          additionalProperties: false
                        minor:
                          type: object
                          properties:
                            "n":
                              type: integer
                              minimum: 0
                            percent:
                              type:
                                - number
                                - "null"
                              minimum: 0
                              maximum: 1
                              description: As a share, from 0 to 1.
                            kappa:
                              type:
                                - number
                                - "null"
                            alpha:
                              type:
                                - number
                                - "null"
                          required:
                            - "n"
                            - percent
                            - kappa
                            - alpha
                          additionalProperties: false
                        name:
                          type: string
                        titles_coded:
                          type: object
                          properties:
                            total:
                              type: integer
                              minimum: 0
                            last_7_days:
                              type: integer
                              minimum: 0
                          required:
                            - total
                            - last_7_days
                          additionalProperties: false
                      required:
                        - major
                        - minor
                        - name
                        - titles_coded
                      additionalProperties: false
                  pairs:
                    type: array
                    items:
                      type: object
                      properties:
                        major:
                          type: object
                          properties:
                            "n":
                              type: integer
                              minimum: 0
                            percent:
                              type:
                                - number
                                - "null"
                              minimum: 0
                              maximum: 1
                              description: As a share, from 0 to 1.
                            kappa:
                              type:
                                - number
                                - "null"
                            alpha:
                              type:
                                - number
                                - "null"
                          required:
                            - "n"
                            - percent
                            - kappa
                            - alpha
                          additionalProperties: false
                        minor:
                          type: object
                          properties:
                            "n":
                              type: integer
                              minimum: 0
                            percent:
                              type:
                                - number
                                - "null"
                              minimum: 0
                              maximum: 1
                              description: As a share, from 0 to 1.
                            kappa:
                              type:
                                - number
                                - "null"
                            alpha:
                              type:
                                - number
                                - "null"
                          required:
                            - "n"
                            - percent
                            - kappa
                            - alpha
                          additionalProperties: false
                        first:
                          type: string
                        second:
                          type: string
                      required:
                        - major
                        - minor
                        - first
                        - second
                      additionalProperties: false
                required:
                  - overall
                  - coders
                  - pairs
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/quality/miscoded:
    get:
      operationId: listMiscoded
      summary: Titles that the last find_miscoded job doubted. Coding their bills again takes them off the list.
      description: "Roles: admin."
      tags:
        - Quality
      security:
        - token: []
        - session: []
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 1000
            default: 100
          required: false
          name: limit
          in: query
        - schema:
            type: string
            pattern: ^\d{1,15}$
          required: false
          name: cursor
          in: query
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  suspects:
                    type: array
                    items:
                      type: object
                      properties:
                        kind:
                          type: string
                          enum:
                            - two_codes
                            - model_disagrees
                        model:
                          type:
                            - object
                            - "null"
                          properties:
                            major:
                              type: string
                            confidence:
                              type: number
                              minimum: 0
                              maximum: 1
                          required:
                            - major
                            - confidence
                          additionalProperties: false
                        bill_ids:
                          type: array
                          items:
                            type: string
                        bills:
                          type: array
                          items:
                            $ref: "#/components/schemas/Bill"
                          description: The first few of them.
                      required:
                        - kind
                        - model
                        - bill_ids
                        - bills
                      additionalProperties: false
                  next_cursor:
                    type:
                      - string
                      - "null"
                    description: Null on the last page.
                required:
                  - suspects
                  - next_cursor
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/practice:
    post:
      operationId: startPractice
      summary: Start a practice set of titles that other people have coded
      description: "Roles: admin, coder."
      tags:
        - Practice
      security:
        - token: []
        - session: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                size:
                  type: integer
                  minimum: 1
                  maximum: 100
                  default: 20
                rulings_only:
                  type: boolean
              additionalProperties: false
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PracticeSet"
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listPractice
      summary: Your practice sets, newest first. An admin sees everyone's.
      description: "Roles: admin, coder."
      tags:
        - Practice
      security:
        - token: []
        - session: []
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 1000
            default: 100
          required: false
          name: limit
          in: query
        - schema:
            type: string
            pattern: ^\d{1,15}$
          required: false
          name: cursor
          in: query
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  sets:
                    type: array
                    items:
                      type: object
                      properties:
                        id:
                          type: string
                        coder:
                          type: string
                        created_at:
                          type: string
                          format: date-time
                        size:
                          type: integer
                          minimum: 0
                        major:
                          type: object
                          properties:
                            "n":
                              type: integer
                              minimum: 0
                            right:
                              type: integer
                              minimum: 0
                            share:
                              type:
                                - number
                                - "null"
                              minimum: 0
                              maximum: 1
                            bar:
                              type: number
                              minimum: 0
                              maximum: 1
                          required:
                            - "n"
                            - right
                            - share
                            - bar
                          additionalProperties: false
                        minor:
                          type: object
                          properties:
                            "n":
                              type: integer
                              minimum: 0
                            right:
                              type: integer
                              minimum: 0
                            share:
                              type:
                                - number
                                - "null"
                              minimum: 0
                              maximum: 1
                            bar:
                              type: number
                              minimum: 0
                              maximum: 1
                          required:
                            - "n"
                            - right
                            - share
                            - bar
                          additionalProperties: false
                        passed:
                          type:
                            - boolean
                            - "null"
                          description: Null until every title is answered.
                      required:
                        - id
                        - coder
                        - created_at
                        - size
                        - major
                        - minor
                        - passed
                      additionalProperties: false
                  next_cursor:
                    type:
                      - string
                      - "null"
                    description: Null on the last page.
                required:
                  - sets
                  - next_cursor
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/practice/{id}:
    get:
      operationId: getPractice
      summary: A practice set, with feedback on the titles answered so far
      description: "Roles: admin, coder."
      tags:
        - Practice
      security:
        - token: []
        - session: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PracticeSet"
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/practice/{id}/answers:
    post:
      operationId: answerPractice
      summary: Answer one title. The first answer stands, and none enters the project's data.
      description: "Roles: admin, coder."
      tags:
        - Practice
      security:
        - token: []
        - session: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                major:
                  anyOf:
                    - type: string
                      maxLength: 200
                    - type: integer
                    - type: "null"
                minor:
                  anyOf:
                    - type: string
                      maxLength: 200
                    - type: integer
                    - type: "null"
                item:
                  type: integer
                  minimum: 0
                  description: Its position in the set, from 0.
              required:
                - item
              additionalProperties: false
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PracticeSet"
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/imports:
    post:
      operationId: startImport
      summary: Start a job that imports a table of bills, with or without codes, or public records
      description: "Roles: admin."
      tags:
        - Import and export
      security:
        - token: []
        - session: []
      parameters:
        - schema:
            type: string
            maxLength: 200
            description: What to call the file in messages. A YAML roster needs its extension.
          required: false
          description: What to call the file in messages. A YAML roster needs its extension.
          name: filename
          in: query
        - schema:
            type: boolean
            description: Reports what would happen, and stores nothing.
          required: false
          description: Reports what would happen, and stores nothing.
          name: dry_run
          in: query
        - schema:
            type: boolean
            description: Lets the file's codes replace people's.
          required: false
          description: Lets the file's codes replace people's.
          name: overwrite
          in: query
        - schema:
            type: boolean
            description: Ignores any codes in the file.
          required: false
          description: Ignores any codes in the file.
          name: uncoded
          in: query
        - schema:
            type: string
            enum:
              - pap-2014
              - pap-legacy
            description: The codebook of rows that name none.
          required: false
          description: The codebook of rows that name none.
          name: coded_in
          in: query
        - schema:
            type: string
            maxLength: 200
          required: false
          name: title_column
          in: query
        - schema:
            type: string
            maxLength: 200
          required: false
          name: id_column
          in: query
        - schema:
            type: string
            maxLength: 200
          required: false
          name: major_column
          in: query
        - schema:
            type: string
            maxLength: 200
          required: false
          name: minor_column
          in: query
        - schema:
            type: string
            maxLength: 200
          required: false
          name: sheet
          in: query
      requestBody:
        required: true
        description: CSV, TSV, xlsx, JSON, JSON Lines or one title a line; or BILLSTATUS XML, data.json, a roster, a table of a Congress folder, or a zip of such records. It may be gzipped.
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Job"
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/export:
    get:
      operationId: exportBills
      summary: Every bill, or those that a search finds, with where its code came from
      description: "Roles: admin, client."
      tags:
        - Import and export
      security:
        - token: []
        - session: []
      parameters:
        - schema:
            type: string
            maxLength: 2000
            description: Words that the title must have, in any form.
          required: false
          description: Words that the title must have, in any form.
          name: q
          in: query
        - schema:
            type: string
            enum:
              - accepted
              - review
              - coded
              - disputed
              - not_codable
          required: false
          name: status
          in: query
        - schema:
            type: string
            enum:
              - machine
              - rule
              - imported
              - coder
              - adjudicated
          required: false
          name: source
          in: query
        - schema:
            type: integer
          required: false
          name: congress
          in: query
        - schema:
            type: string
            enum:
              - bill
              - resolution
              - joint resolution
              - concurrent resolution
          required: false
          name: measure
          in: query
        - schema:
            type: string
            maxLength: 200
            description: A code or a name.
          required: false
          description: A code or a name.
          name: major
          in: query
        - schema:
            type: string
            maxLength: 200
          required: false
          name: minor
          in: query
        - schema:
            type: string
            maxLength: 200
          required: false
          name: predicted_major
          in: query
        - schema:
            type: string
            enum:
              - no_model
              - no_known_words
              - placeholder
              - title_too_long
              - unfamiliar_measure
              - unfamiliar_opening
              - unfamiliar_wording
              - unusually_short
              - new_subject
              - too_little_data_to_calibrate
              - target_out_of_reach
              - low_agreement
              - low_confidence
              - low_minor_confidence
          required: false
          name: reason
          in: query
        - schema:
            type: string
            maxLength: 200
          required: false
          name: model_version
          in: query
        - schema:
            type: boolean
          required: false
          name: title_changed
          in: query
        - schema:
            type: string
            enum:
              - review
              - audit
              - second
          required: false
          name: awaits
          in: query
        - schema:
            type: boolean
          required: false
          name: audited
          in: query
        - schema:
            type: string
            maxLength: 200
          required: false
          name: coder
          in: query
        - schema:
            type: string
            maxLength: 200
            description: The id of a rule that it fits.
          required: false
          description: The id of a rule that it fits.
          name: rule
          in: query
        - schema:
            type: string
            enum:
              - csv
              - tsv
              - xlsx
              - json
              - jsonl
            default: csv
          required: false
          name: format
          in: query
      responses:
        "200":
          description: Success
          content:
            text/csv:
              schema:
                type: string
                format: binary
            text/tab-separated-values:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
            application/json:
              schema:
                type: string
                format: binary
            application/x-ndjson:
              schema:
                type: string
                format: binary
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/shares:
    get:
      operationId: getShares
      summary: Topic shares by Congress or year, corrected by the audit
      description: "Roles: admin, client."
      tags:
        - Shares and releases
      security:
        - token: []
        - session: []
      parameters:
        - schema:
            type: string
            enum:
              - congress
              - year
            default: congress
          required: false
          name: by
          in: query
        - schema:
            type: integer
            minimum: 1
            maximum: 2199
            description: The first Congress or year.
          required: false
          description: The first Congress or year.
          name: from
          in: query
        - schema:
            type: integer
            minimum: 1
            maximum: 2199
            description: The last.
          required: false
          description: The last.
          name: to
          in: query
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  by:
                    type: string
                    enum:
                      - congress
                      - year
                  codebook:
                    type: string
                    description: pap-legacy if any of these bills has codes of the other built-in codebook.
                  periods:
                    type: array
                    items:
                      type: object
                      properties:
                        period:
                          type:
                            - integer
                            - "null"
                          description: Null for the bills that have none.
                        bills:
                          type: integer
                          minimum: 0
                        unchecked:
                          type: integer
                          minimum: 0
                          description: Standing on the machine's word.
                        unaudited:
                          type: integer
                          minimum: 0
                          description: Of those, the bills that no finished audit speaks for.
                        audited:
                          type: integer
                          minimum: 0
                        waiting:
                          type: integer
                          minimum: 0
                          description: For a coder or a ruling. They count at their best guess.
                        topics:
                          type: array
                          items:
                            type: object
                            properties:
                              major:
                                type:
                                  - string
                                  - "null"
                                description: Null for the bills that are not codable.
                              name:
                                type: string
                              share:
                                type:
                                  - number
                                  - "null"
                                description: Corrected by the audit.
                              low:
                                type: number
                                description: With high, a 95% interval that allows for any outcome of unaudited and waiting bills.
                              high:
                                type: number
                              counted:
                                type: integer
                                minimum: 0
                                description: Bills that have this code now.
                              uncorrected:
                                type:
                                  - number
                                  - "null"
                                minimum: 0
                                maximum: 1
                                description: Their share of the bills that have any.
                            required:
                              - major
                              - name
                              - share
                              - low
                              - high
                              - counted
                              - uncorrected
                            additionalProperties: false
                      required:
                        - period
                        - bills
                        - unchecked
                        - unaudited
                        - audited
                        - waiting
                        - topics
                      additionalProperties: false
                required:
                  - by
                  - codebook
                  - periods
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/shares.csv:
    get:
      operationId: getSharesTable
      summary: The same, with a row for each period and topic
      description: "Roles: admin, client."
      tags:
        - Shares and releases
      security:
        - token: []
        - session: []
      parameters:
        - schema:
            type: string
            enum:
              - congress
              - year
            default: congress
          required: false
          name: by
          in: query
        - schema:
            type: integer
            minimum: 1
            maximum: 2199
            description: The first Congress or year.
          required: false
          description: The first Congress or year.
          name: from
          in: query
        - schema:
            type: integer
            minimum: 1
            maximum: 2199
            description: The last.
          required: false
          description: The last.
          name: to
          in: query
      responses:
        "200":
          description: Success
          content:
            text/csv:
              schema:
                type: string
                format: binary
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/releases:
    post:
      operationId: startRelease
      summary: Start a job that freezes the codes under a name. A release is never changed or removed.
      description: "Roles: admin."
      tags:
        - Shares and releases
      security:
        - token: []
        - session: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  maxLength: 200
                congress:
                  type: integer
                  minimum: 1
                  maximum: 199
                note:
                  type: string
                  maxLength: 2000
              required:
                - name
              additionalProperties: false
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Job"
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listReleases
      summary: Every release, newest first
      description: "Roles: admin, client."
      tags:
        - Shares and releases
      security:
        - token: []
        - session: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  releases:
                    type: array
                    items:
                      $ref: "#/components/schemas/Release"
                required:
                  - releases
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/releases/{name}:
    get:
      operationId: getRelease
      summary: A release's counts, methods paragraph and checksums
      description: "Roles: admin, client."
      tags:
        - Shares and releases
      security:
        - token: []
        - session: []
      parameters:
        - schema:
            type: string
          required: true
          name: name
          in: path
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Release"
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/releases/{name}/files/{file}:
    get:
      operationId: getReleaseFile
      summary: One of a release's files
      description: "Roles: admin, client."
      tags:
        - Shares and releases
      security:
        - token: []
        - session: []
      parameters:
        - schema:
            type: string
          required: true
          name: name
          in: path
        - schema:
            type: string
          required: true
          name: file
          in: path
      responses:
        "200":
          description: Success
          content:
            text/csv:
              schema:
                type: string
                format: binary
            text/plain:
              schema:
                type: string
                format: binary
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/releases/{name}/archive:
    get:
      operationId: getReleaseArchive
      summary: All of a release's files
      description: "Roles: admin, client."
      tags:
        - Shares and releases
      security:
        - token: []
        - session: []
      parameters:
        - schema:
            type: string
          required: true
          name: name
          in: path
      responses:
        "200":
          description: Success
          content:
            application/zip:
              schema:
                type: string
                format: binary
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/congresses:
    get:
      operationId: listCongresses
      summary: The Congresses whose records the project has
      description: "Roles: admin, client."
      tags:
        - Congresses and forecasts
      security:
        - token: []
        - session: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  congresses:
                    type: array
                    items:
                      $ref: "#/components/schemas/Congress"
                  may_sync:
                    type: boolean
                    description: Whether the operator lets this server fetch records.
                required:
                  - congresses
                  - may_sync
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/congresses/sample:
    post:
      operationId: loadSampleCongress
      summary: Load a synthetic Congress, for a first look. Its bills stay out of the project.
      description: "Roles: admin."
      tags:
        - Congresses and forecasts
      security:
        - token: []
        - session: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Congress"
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/congresses/{congress}:
    get:
      operationId: getCongress
      summary: A Congress's House members, and the topics that its forecasts use
      description: "Roles: admin, client."
      tags:
        - Congresses and forecasts
      security:
        - token: []
        - session: []
      parameters:
        - schema:
            type: string
          required: true
          name: congress
          in: path
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  congress:
                    type: integer
                    minimum: 1
                    maximum: 199
                  synthetic:
                    type: boolean
                    description: True if the records are invented.
                  topics:
                    type: array
                    items:
                      type: object
                      properties:
                        code:
                          type: string
                        name:
                          type: string
                      required:
                        - code
                        - name
                      additionalProperties: false
                  members:
                    type: array
                    items:
                      $ref: "#/components/schemas/Member"
                required:
                  - congress
                  - synthetic
                  - topics
                  - members
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    delete:
      operationId: removeCongress
      summary: Remove a Congress's records. The project's bills and their codes stay.
      description: "Roles: admin."
      tags:
        - Congresses and forecasts
      security:
        - token: []
        - session: []
      parameters:
        - schema:
            type: string
          required: true
          name: congress
          in: path
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties: {}
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/congresses/{congress}/pending:
    get:
      operationId: listPendingBills
      summary: The pending H.R. bills, likeliest to pass the House first
      description: "Roles: admin, client."
      tags:
        - Congresses and forecasts
      security:
        - token: []
        - session: []
      parameters:
        - schema:
            type: string
          required: true
          name: congress
          in: path
        - schema:
            type: string
            format: date
            description: By default, the latest that the records reach.
          required: false
          description: By default, the latest that the records reach.
          name: as_of
          in: query
        - schema:
            type: string
            maxLength: 200
            description: The code or name of one of the shipped classifier's majors.
          required: false
          description: The code or name of one of the shipped classifier's majors.
          name: topic
          in: query
        - schema:
            type: boolean
            description: False leaves out namings, coins and medals.
          required: false
          description: False leaves out namings, coins and medals.
          name: commemorative
          in: query
        - schema:
            type: integer
            minimum: 1
            maximum: 1000
            default: 100
          required: false
          name: limit
          in: query
        - schema:
            type: string
            pattern: ^\d{1,15}$
          required: false
          name: cursor
          in: query
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  congress:
                    type: integer
                    minimum: 1
                    maximum: 199
                  synthetic:
                    type: boolean
                    description: True if the records are invented.
                  as_of:
                    type: string
                    format: date
                    description: Only what was known at the end of this day is used.
                  trained_on_congress:
                    type: boolean
                    description: True if the model has seen how this Congress ended, which flatters it.
                  cautions:
                    type: array
                    items:
                      type: string
                    description: What the records lack, and what else a reader must know.
                  limit:
                    type: string
                    description: The exception to using only what was known.
                  total:
                    type: integer
                    minimum: 0
                  bills:
                    type: array
                    items:
                      type: object
                      properties:
                        rank:
                          type: integer
                          minimum: 0
                        bill_id:
                          type: string
                        title:
                          type: string
                        introduced:
                          type:
                            - string
                            - "null"
                          format: date
                        sponsor:
                          allOf:
                            - $ref: "#/components/schemas/Member"
                            - type:
                                - object
                                - "null"
                        topic:
                          type:
                            - string
                            - "null"
                          description: The shipped classifier's, not the project's code.
                        topic_name:
                          type:
                            - string
                            - "null"
                        probability:
                          type: number
                          minimum: 0
                          maximum: 1
                          description: That it passes the House.
                        law_probability:
                          type:
                            - number
                            - "null"
                          minimum: 0
                          maximum: 1
                          description: That it becomes law.
                        reasons:
                          type: array
                          items:
                            type: object
                            properties:
                              group:
                                type: string
                              effect:
                                type: number
                                description: On the log odds, beside the average bill's.
                              text:
                                type: string
                            required:
                              - group
                              - effect
                              - text
                            additionalProperties: false
                        lacks:
                          type: array
                          items:
                            type: string
                            enum:
                              - title
                              - parties
                              - seats
                              - referrals
                              - signatures
                              - history
                              - senate
                              - passages
                              - topics
                              - network
                          description: The kinds of record that it had to do without.
                      required:
                        - rank
                        - bill_id
                        - title
                        - introduced
                        - sponsor
                        - topic
                        - topic_name
                        - probability
                        - law_probability
                        - reasons
                        - lacks
                      additionalProperties: false
                  next_cursor:
                    type:
                      - string
                      - "null"
                    description: Null on the last page.
                required:
                  - congress
                  - synthetic
                  - as_of
                  - trained_on_congress
                  - cautions
                  - limit
                  - total
                  - bills
                  - next_cursor
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/congresses/{congress}/bills/{bill_id}/forecast:
    get:
      operationId: getForecast
      summary: An H.R. bill's chances, with the reasons, and how they have moved
      description: "Roles: admin, client."
      tags:
        - Congresses and forecasts
      security:
        - token: []
        - session: []
      parameters:
        - schema:
            type: string
          required: true
          name: congress
          in: path
        - schema:
            type: string
          required: true
          name: bill_id
          in: path
        - schema:
            type: string
            format: date
            description: By default, the latest that the records reach.
          required: false
          description: By default, the latest that the records reach.
          name: as_of
          in: query
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  congress:
                    type: integer
                    minimum: 1
                    maximum: 199
                  synthetic:
                    type: boolean
                    description: True if the records are invented.
                  as_of:
                    type: string
                    format: date
                    description: Only what was known at the end of this day is used.
                  trained_on_congress:
                    type: boolean
                    description: True if the model has seen how this Congress ended, which flatters it.
                  cautions:
                    type: array
                    items:
                      type: string
                    description: What the records lack, and what else a reader must know.
                  limit:
                    type: string
                    description: The exception to using only what was known.
                  bill_id:
                    type: string
                  title:
                    type: string
                  introduced:
                    type:
                      - string
                      - "null"
                    format: date
                  sponsor:
                    allOf:
                      - $ref: "#/components/schemas/Member"
                      - type:
                          - object
                          - "null"
                  topic:
                    type:
                      - string
                      - "null"
                    description: The shipped classifier's, not the project's code.
                  topic_name:
                    type:
                      - string
                      - "null"
                  probability:
                    type: number
                    minimum: 0
                    maximum: 1
                    description: That it passes the House.
                  law_probability:
                    type:
                      - number
                      - "null"
                    minimum: 0
                    maximum: 1
                    description: That it becomes law.
                  reasons:
                    type: array
                    items:
                      type: object
                      properties:
                        group:
                          type: string
                        effect:
                          type: number
                          description: On the log odds, beside the average bill's.
                        text:
                          type: string
                      required:
                        - group
                        - effect
                        - text
                      additionalProperties: false
                  lacks:
                    type: array
                    items:
                      type: string
                      enum:
                        - title
                        - parties
                        - seats
                        - referrals
                        - signatures
                        - history
                        - senate
                        - passages
                        - topics
                        - network
                    description: The kinds of record that it had to do without.
                  status:
                    type: string
                    enum:
                      - pending
                      - passed
                      - passed_undated
                      - failed
                  over_time:
                    type: array
                    items:
                      type: object
                      properties:
                        as_of:
                          type: string
                          format: date
                        probability:
                          type: number
                          minimum: 0
                          maximum: 1
                          description: That it passes the House.
                        law_probability:
                          type:
                            - number
                            - "null"
                          minimum: 0
                          maximum: 1
                          description: That it becomes law.
                        status:
                          type: string
                          enum:
                            - pending
                            - passed
                            - passed_undated
                            - failed
                      required:
                        - as_of
                        - probability
                        - law_probability
                        - status
                      additionalProperties: false
                    description: Weekly from introduction.
                required:
                  - congress
                  - synthetic
                  - as_of
                  - trained_on_congress
                  - cautions
                  - limit
                  - bill_id
                  - title
                  - introduced
                  - sponsor
                  - topic
                  - topic_name
                  - probability
                  - law_probability
                  - reasons
                  - lacks
                  - status
                  - over_time
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/congresses/{congress}/bills/{bill_id}/signers:
    get:
      operationId: suggestSigners
      summary: The members likeliest to sign an H.R. bill
      description: "Roles: admin, client."
      tags:
        - Congresses and forecasts
      security:
        - token: []
        - session: []
      parameters:
        - schema:
            type: string
          required: true
          name: congress
          in: path
        - schema:
            type: string
          required: true
          name: bill_id
          in: path
        - schema:
            type: string
            format: date
            description: By default, the latest that the records reach.
          required: false
          description: By default, the latest that the records reach.
          name: as_of
          in: query
        - schema:
            type: integer
            minimum: 1
            maximum: 1000
            default: 20
          required: false
          name: top
          in: query
        - schema:
            type: boolean
            description: Only members of another party than the sponsor's.
          required: false
          description: Only members of another party than the sponsor's.
          name: other_party
          in: query
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Signers"
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/congresses/{congress}/draft-signers:
    post:
      operationId: suggestSignersOfDraft
      summary: The members likeliest to sign a draft. Nothing is stored.
      description: "Roles: admin, client."
      tags:
        - Congresses and forecasts
      security:
        - token: []
        - session: []
      parameters:
        - schema:
            type: string
          required: true
          name: congress
          in: path
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                title:
                  type: string
                  maxLength: 20000
                sponsor_id:
                  type: string
                  maxLength: 200
                as_of:
                  type: string
                  format: date
                  description: By default, the latest that the records reach.
                top:
                  type: integer
                  minimum: 1
                  maximum: 1000
                  default: 20
                other_party:
                  type: boolean
                  description: Only members of another party than the sponsor's.
              required:
                - title
                - sponsor_id
              additionalProperties: false
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Signers"
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/congresses/{congress}/network:
    get:
      operationId: getNetwork
      summary: Every House member's measures and place in a drawing, and the strongest ties
      description: "Roles: admin, client."
      tags:
        - Congresses and forecasts
      security:
        - token: []
        - session: []
      parameters:
        - schema:
            type: string
          required: true
          name: congress
          in: path
        - schema:
            type: string
            format: date
            description: By default, the whole Congress.
          required: false
          description: By default, the whole Congress.
          name: as_of
          in: query
        - schema:
            type: string
            maxLength: 200
            description: The code or name of one of the shipped classifier's majors.
          required: false
          description: The code or name of one of the shipped classifier's majors.
          name: topic
          in: query
        - schema:
            type:
              - integer
              - "null"
            minimum: 0
            maximum: 10
            default: 3
            description: How many of each member's heaviest to give.
          required: false
          description: How many of each member's heaviest to give.
          name: ties
          in: query
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  congress:
                    type: integer
                    minimum: 1
                    maximum: 199
                  synthetic:
                    type: boolean
                    description: True if the records are invented.
                  summary:
                    type: object
                    properties:
                      as_of:
                        type:
                          - string
                          - "null"
                        format: date
                      topic:
                        type:
                          - string
                          - "null"
                        description: The shipped classifier's, not the project's code.
                      topic_name:
                        type:
                          - string
                          - "null"
                      members:
                        type: integer
                        minimum: 0
                      edges:
                        type: integer
                        minimum: 0
                      isolates:
                        type: integer
                        minimum: 0
                      bills:
                        type: integer
                        minimum: 0
                      passed:
                        type: integer
                        minimum: 0
                      signatures:
                        type: integer
                        minimum: 0
                      density:
                        type:
                          - number
                          - "null"
                        minimum: 0
                        maximum: 1
                      reciprocity:
                        type:
                          - number
                          - "null"
                        minimum: 0
                        maximum: 1
                      same_party:
                        type:
                          - number
                          - "null"
                        minimum: 0
                        maximum: 1
                    required:
                      - as_of
                      - topic
                      - topic_name
                      - members
                      - edges
                      - isolates
                      - bills
                      - passed
                      - signatures
                      - density
                      - reciprocity
                      - same_party
                    additionalProperties: false
                  members:
                    type: array
                    items:
                      type: object
                      properties:
                        legislator_id:
                          type: string
                        name:
                          type: string
                        party:
                          type:
                            - string
                            - "null"
                        state:
                          type:
                            - string
                            - "null"
                        bills_sponsored:
                          type: integer
                          minimum: 0
                        bills_passed:
                          type: integer
                          minimum: 0
                        signatures_given:
                          type: integer
                          minimum: 0
                        signatures_received:
                          type: integer
                          minimum: 0
                        in_degree:
                          type: integer
                          minimum: 0
                        out_degree:
                          type: integer
                          minimum: 0
                        clustering:
                          type: number
                        pagerank:
                          type: number
                        hub:
                          type: number
                        authority:
                          type: number
                        betweenness:
                          type: number
                        closeness:
                          type: number
                        connectedness:
                          type: number
                        x:
                          type: number
                          description: From -1 to 1. Members who have ties to the same people lie close.
                        "y":
                          type: number
                      required:
                        - legislator_id
                        - name
                        - party
                        - state
                        - bills_sponsored
                        - bills_passed
                        - signatures_given
                        - signatures_received
                        - in_degree
                        - out_degree
                        - clustering
                        - pagerank
                        - hub
                        - authority
                        - betweenness
                        - closeness
                        - connectedness
                        - x
                        - "y"
                      additionalProperties: false
                  ties:
                    type: array
                    items:
                      type: object
                      properties:
                        cosponsor_id:
                          type: string
                        sponsor_id:
                          type: string
                        count:
                          type: integer
                          minimum: 0
                          description: The sponsor's bills that the cosponsor signed.
                        weight:
                          type: number
                          description: "Fowler's: each bill adds one over its number of cosponsors."
                        first_date:
                          type:
                            - string
                            - "null"
                          format: date
                        last_date:
                          type:
                            - string
                            - "null"
                          format: date
                        topics:
                          type: array
                          items:
                            type: object
                            properties:
                              code:
                                type: string
                              count:
                                type: integer
                                minimum: 0
                            required:
                              - code
                              - count
                            additionalProperties: false
                      required:
                        - cosponsor_id
                        - sponsor_id
                        - count
                        - weight
                        - first_date
                        - last_date
                        - topics
                      additionalProperties: false
                required:
                  - congress
                  - synthetic
                  - summary
                  - members
                  - ties
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/congresses/{congress}/members/{legislator_id}:
    get:
      operationId: getMember
      summary: A member's measures, topics, bills and strongest ties
      description: "Roles: admin, client."
      tags:
        - Congresses and forecasts
      security:
        - token: []
        - session: []
      parameters:
        - schema:
            type: string
          required: true
          name: congress
          in: path
        - schema:
            type: string
          required: true
          name: legislator_id
          in: path
        - schema:
            type: string
            format: date
            description: By default, the whole Congress.
          required: false
          description: By default, the whole Congress.
          name: as_of
          in: query
        - schema:
            type: string
            maxLength: 200
            description: The code or name of one of the shipped classifier's majors.
          required: false
          description: The code or name of one of the shipped classifier's majors.
          name: topic
          in: query
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  congress:
                    type: integer
                    minimum: 1
                    maximum: 199
                  synthetic:
                    type: boolean
                    description: True if the records are invented.
                  legislator_id:
                    type: string
                  name:
                    type: string
                  party:
                    type:
                      - string
                      - "null"
                  state:
                    type:
                      - string
                      - "null"
                  as_of:
                    type:
                      - string
                      - "null"
                    format: date
                  ranked_among:
                    type: integer
                    minimum: 0
                  measures:
                    type: array
                    items:
                      type: object
                      properties:
                        name:
                          type: string
                          enum:
                            - bills_sponsored
                            - bills_passed
                            - signatures_given
                            - signatures_received
                            - in_degree
                            - out_degree
                            - clustering
                            - pagerank
                            - hub
                            - authority
                            - betweenness
                            - closeness
                            - connectedness
                        value:
                          type: number
                        rank:
                          type: integer
                          minimum: 0
                          description: 1 is the highest. Equal values share a rank.
                      required:
                        - name
                        - value
                        - rank
                      additionalProperties: false
                  topics:
                    type: array
                    items:
                      type: object
                      properties:
                        code:
                          type: string
                        name:
                          type: string
                        sponsored:
                          type: integer
                          minimum: 0
                        signed:
                          type: integer
                          minimum: 0
                      required:
                        - code
                        - name
                        - sponsored
                        - signed
                      additionalProperties: false
                  bills:
                    type: array
                    items:
                      type: object
                      properties:
                        bill_id:
                          type: string
                        title:
                          type: string
                        introduced:
                          type:
                            - string
                            - "null"
                          format: date
                        sponsor:
                          allOf:
                            - $ref: "#/components/schemas/Member"
                            - type:
                                - object
                                - "null"
                        topic:
                          type:
                            - string
                            - "null"
                          description: The shipped classifier's, not the project's code.
                        topic_name:
                          type:
                            - string
                            - "null"
                        cosponsors:
                          type: integer
                          minimum: 0
                        passed_house:
                          type:
                            - boolean
                            - "null"
                      required:
                        - bill_id
                        - title
                        - introduced
                        - sponsor
                        - topic
                        - topic_name
                        - cosponsors
                        - passed_house
                      additionalProperties: false
                  signs_for:
                    type: array
                    items:
                      $ref: "#/components/schemas/MemberTie"
                  signed_by:
                    type: array
                    items:
                      $ref: "#/components/schemas/MemberTie"
                required:
                  - congress
                  - synthetic
                  - legislator_id
                  - name
                  - party
                  - state
                  - as_of
                  - ranked_among
                  - measures
                  - topics
                  - bills
                  - signs_for
                  - signed_by
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/congresses/{congress}/members/{legislator_id}/partners:
    get:
      operationId: suggestPartners
      summary: The sponsors whose bills a member is likeliest to sign for the first time
      description: "Roles: admin, client."
      tags:
        - Congresses and forecasts
      security:
        - token: []
        - session: []
      parameters:
        - schema:
            type: string
          required: true
          name: congress
          in: path
        - schema:
            type: string
          required: true
          name: legislator_id
          in: path
        - schema:
            type: string
            format: date
            description: By default, the latest that the records reach.
          required: false
          description: By default, the latest that the records reach.
          name: as_of
          in: query
        - schema:
            type: string
            maxLength: 200
            description: The code or name of one of the shipped classifier's majors.
          required: false
          description: The code or name of one of the shipped classifier's majors.
          name: topic
          in: query
        - schema:
            type: integer
            minimum: 1
            maximum: 1000
            default: 20
          required: false
          name: top
          in: query
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  congress:
                    type: integer
                    minimum: 1
                    maximum: 199
                  synthetic:
                    type: boolean
                    description: True if the records are invented.
                  as_of:
                    type: string
                    format: date
                    description: Only what was known at the end of this day is used.
                  trained_on_congress:
                    type: boolean
                    description: True if the model has seen how this Congress ended, which flatters it.
                  cautions:
                    type: array
                    items:
                      type: string
                    description: What the records lack, and what else a reader must know.
                  limit:
                    type: string
                    description: The exception to using only what was known.
                  partners:
                    type: array
                    items:
                      $ref: "#/components/schemas/Suggestion"
                required:
                  - congress
                  - synthetic
                  - as_of
                  - trained_on_congress
                  - cautions
                  - limit
                  - partners
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/jobs:
    post:
      operationId: startJob
      summary: Start a job
      description: "Roles: admin."
      tags:
        - Jobs
      security:
        - token: []
        - session: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
                - type: object
                  properties:
                    type:
                      type: string
                      enum:
                        - retrain
                    force:
                      type: boolean
                      description: Trains although no human code is new.
                  required:
                    - type
                  additionalProperties: false
                - type: object
                  properties:
                    type:
                      type: string
                      enum:
                        - rescore
                      description: Puts the waiting bills through the live model.
                  required:
                    - type
                  additionalProperties: false
                - type: object
                  properties:
                    type:
                      type: string
                      enum:
                        - preview_recode
                      description: Lists the accepted codes that it would change.
                  required:
                    - type
                  additionalProperties: false
                - type: object
                  properties:
                    type:
                      type: string
                      enum:
                        - recode
                    preview:
                      type: string
                      maxLength: 200
                      description: The id of that preview.
                  required:
                    - type
                    - preview
                  additionalProperties: false
                - type: object
                  properties:
                    type:
                      type: string
                      enum:
                        - recalibrate
                      description: Sets the threshold from audited and reviewed bills.
                  required:
                    - type
                  additionalProperties: false
                - type: object
                  properties:
                    type:
                      type: string
                      enum:
                        - find_miscoded
                      description: Fills GET /v1/quality/miscoded.
                  required:
                    - type
                  additionalProperties: false
                - type: object
                  properties:
                    type:
                      type: string
                      enum:
                        - evaluate
                      description: Fills GET /v1/models/{version}/evaluation.
                    version:
                      type: string
                      maxLength: 200
                  required:
                    - type
                    - version
                  additionalProperties: false
                - type: object
                  properties:
                    type:
                      type: string
                      enum:
                        - sync
                      description: Fetches what has changed at GovInfo and congress-legislators.
                    congresses:
                      type: array
                      items:
                        type: integer
                        minimum: 1
                        maximum: 199
                      minItems: 1
                      maxItems: 20
                      description: By default, the sitting one.
                    force:
                      type: boolean
                      description: Fetches everything, changed or not.
                  required:
                    - type
                  additionalProperties: false
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Job"
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listJobs
      summary: List jobs, newest first
      description: "Roles: admin."
      tags:
        - Jobs
      security:
        - token: []
        - session: []
      parameters:
        - schema:
            type: integer
            minimum: 1
            maximum: 1000
            default: 100
          required: false
          name: limit
          in: query
        - schema:
            type: string
            pattern: ^\d{1,15}$
          required: false
          name: cursor
          in: query
        - schema:
            type: string
            enum:
              - import
              - retrain
              - rescore
              - preview_recode
              - recode
              - recalibrate
              - apply_rule
              - find_miscoded
              - evaluate
              - release
              - sync
          required: false
          name: type
          in: query
        - schema:
            type: string
            enum:
              - queued
              - running
              - completed
              - failed
              - cancelled
          required: false
          name: state
          in: query
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  jobs:
                    type: array
                    items:
                      $ref: "#/components/schemas/Job"
                  next_cursor:
                    type:
                      - string
                      - "null"
                    description: Null on the last page.
                  queue_board:
                    type:
                      - string
                      - "null"
                    description: With Redis, the path of a page that shows its queues.
                required:
                  - jobs
                  - next_cursor
                  - queue_board
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/jobs/{id}:
    get:
      operationId: getJob
      summary: A job's state, progress and result
      description: "Roles: admin."
      tags:
        - Jobs
      security:
        - token: []
        - session: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Job"
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/jobs/{id}/cancel:
    post:
      operationId: cancelJob
      summary: Cancel a job. What it has stored stays.
      description: "Roles: admin."
      tags:
        - Jobs
      security:
        - token: []
        - session: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Job"
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/jobs/{id}/report:
    get:
      operationId: getJobReport
      summary: All of an import's bad rows, or of a recoding's differences
      description: "Roles: admin."
      tags:
        - Jobs
      security:
        - token: []
        - session: []
      parameters:
        - schema:
            type: string
          required: true
          name: id
          in: path
      responses:
        "200":
          description: Success
          content:
            text/csv:
              schema:
                type: string
                format: binary
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/models:
    get:
      operationId: listModels
      summary: Every version with its scores and its fate, newest first
      description: "Roles: admin, client."
      tags:
        - Models
      security:
        - token: []
        - session: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  models:
                    type: array
                    items:
                      $ref: "#/components/schemas/Model"
                required:
                  - models
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    post:
      operationId: addModel
      summary: Add a model that was trained elsewhere, without making it live
      description: "Roles: admin."
      tags:
        - Models
      security:
        - token: []
        - session: []
      requestBody:
        required: true
        description: A file from hopper train.
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Model"
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/models/rollback:
    post:
      operationId: rollBackModel
      summary: Go back to the version that was live before this one
      description: "Roles: admin."
      tags:
        - Models
      security:
        - token: []
        - session: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                reason:
                  type: string
                  minLength: 1
                  maxLength: 1000
              additionalProperties: false
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  model:
                    $ref: "#/components/schemas/Model"
                  rescore_job:
                    type: string
                required:
                  - model
                  - rescore_job
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/models/{version}/promote:
    post:
      operationId: promoteModel
      summary: Make a version live, whatever its scores
      description: "Roles: admin."
      tags:
        - Models
      security:
        - token: []
        - session: []
      parameters:
        - schema:
            type: string
          required: true
          name: version
          in: path
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                reason:
                  type: string
                  minLength: 1
                  maxLength: 1000
              additionalProperties: false
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  model:
                    $ref: "#/components/schemas/Model"
                  rescore_job:
                    type: string
                required:
                  - model
                  - rescore_job
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/models/{version}/file:
    get:
      operationId: getModelFile
      summary: A version's file, for hopper classify --model
      description: "Roles: admin, client."
      tags:
        - Models
      security:
        - token: []
        - session: []
      parameters:
        - schema:
            type: string
          required: true
          name: version
          in: path
      responses:
        "200":
          description: Success
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/models/{version}/evaluation:
    get:
      operationId: getModelEvaluation
      summary: A version's scores on the project's held-out titles, from its last evaluate job
      description: "Roles: admin, client."
      tags:
        - Models
      security:
        - token: []
        - session: []
      parameters:
        - schema:
            type: string
          required: true
          name: version
          in: path
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  findings:
                    type:
                      - object
                      - "null"
                    properties:
                      evaluation:
                        type: object
                        properties:
                          bills:
                            type: integer
                            minimum: 0
                          accuracy:
                            type: number
                            minimum: 0
                            maximum: 1
                          macro_precision:
                            type: number
                            minimum: 0
                            maximum: 1
                          macro_recall:
                            type: number
                            minimum: 0
                            maximum: 1
                          macro_f1:
                            type: number
                            minimum: 0
                            maximum: 1
                          weighted_f1:
                            type: number
                            minimum: 0
                            maximum: 1
                          kappa:
                            type:
                              - number
                              - "null"
                          accuracy_interval:
                            $ref: "#/components/schemas/Interval"
                          coverage_at_90:
                            type: number
                            minimum: 0
                            maximum: 1
                          calibration_error:
                            type: number
                            minimum: 0
                            maximum: 1
                          codebook:
                            type:
                              - string
                              - "null"
                          bills_with_context:
                            type: integer
                            minimum: 0
                          unseen:
                            type: object
                            properties:
                              bills:
                                type: integer
                                minimum: 0
                              coverage:
                                type: number
                                minimum: 0
                                maximum: 1
                              accuracy:
                                type:
                                  - number
                                  - "null"
                                minimum: 0
                                maximum: 1
                              interval:
                                anyOf:
                                  - $ref: "#/components/schemas/Interval"
                                  - type: "null"
                            required:
                              - bills
                              - coverage
                              - accuracy
                              - interval
                            additionalProperties: false
                          accepted:
                            type: object
                            properties:
                              bills:
                                type: integer
                                minimum: 0
                              coverage:
                                type: number
                                minimum: 0
                                maximum: 1
                              accuracy:
                                type:
                                  - number
                                  - "null"
                                minimum: 0
                                maximum: 1
                              interval:
                                anyOf:
                                  - $ref: "#/components/schemas/Interval"
                                  - type: "null"
                            required:
                              - bills
                              - coverage
                              - accuracy
                              - interval
                            additionalProperties: false
                          agreement:
                            type: array
                            items:
                              type: object
                              properties:
                                votes:
                                  type: integer
                                  minimum: 0
                                exactly:
                                  type: object
                                  properties:
                                    bills:
                                      type: integer
                                      minimum: 0
                                    coverage:
                                      type: number
                                      minimum: 0
                                      maximum: 1
                                    accuracy:
                                      type:
                                        - number
                                        - "null"
                                      minimum: 0
                                      maximum: 1
                                  required:
                                    - bills
                                    - coverage
                                    - accuracy
                                  additionalProperties: false
                                at_least:
                                  type: object
                                  properties:
                                    bills:
                                      type: integer
                                      minimum: 0
                                    coverage:
                                      type: number
                                      minimum: 0
                                      maximum: 1
                                    accuracy:
                                      type:
                                        - number
                                        - "null"
                                      minimum: 0
                                      maximum: 1
                                  required:
                                    - bills
                                    - coverage
                                    - accuracy
                                  additionalProperties: false
                              required:
                                - votes
                                - exactly
                                - at_least
                              additionalProperties: false
                          classifiers:
                            type: object
                            properties:
                              svm:
                                type: number
                                minimum: 0
                                maximum: 1
                              maxent:
                                type: number
                                minimum: 0
                                maximum: 1
                              naive_bayes:
                                type: number
                                minimum: 0
                                maximum: 1
                              char_ngram:
                                type: number
                                minimum: 0
                                maximum: 1
                            required:
                              - svm
                              - maxent
                              - naive_bayes
                              - char_ngram
                            additionalProperties: false
                          by_classifier:
                            type: object
                            properties:
                              svm:
                                $ref: "#/components/schemas/ClassifierScores"
                              maxent:
                                $ref: "#/components/schemas/ClassifierScores"
                              naive_bayes:
                                $ref: "#/components/schemas/ClassifierScores"
                              char_ngram:
                                $ref: "#/components/schemas/ClassifierScores"
                              plurality:
                                $ref: "#/components/schemas/ClassifierScores"
                            required:
                              - svm
                              - maxent
                              - naive_bayes
                              - char_ngram
                              - plurality
                            additionalProperties: false
                          topics:
                            type: array
                            items:
                              type: object
                              properties:
                                code:
                                  type: string
                                name:
                                  type: string
                                support:
                                  type: integer
                                  minimum: 0
                                predicted:
                                  type: integer
                                  minimum: 0
                                precision:
                                  type:
                                    - number
                                    - "null"
                                  minimum: 0
                                  maximum: 1
                                recall:
                                  type:
                                    - number
                                    - "null"
                                  minimum: 0
                                  maximum: 1
                                f1:
                                  type: number
                                  minimum: 0
                                  maximum: 1
                                precision_interval:
                                  anyOf:
                                    - $ref: "#/components/schemas/Interval"
                                    - type: "null"
                                recall_interval:
                                  anyOf:
                                    - $ref: "#/components/schemas/Interval"
                                    - type: "null"
                                f1_interval:
                                  $ref: "#/components/schemas/Interval"
                                excess:
                                  type:
                                    - number
                                    - "null"
                                excess_interval:
                                  anyOf:
                                    - $ref: "#/components/schemas/Interval"
                                    - type: "null"
                              required:
                                - code
                                - name
                                - support
                                - predicted
                                - precision
                                - recall
                                - f1
                                - precision_interval
                                - recall_interval
                                - f1_interval
                                - excess
                                - excess_interval
                              additionalProperties: false
                          confusion:
                            type: object
                            properties:
                              codes:
                                type: array
                                items:
                                  type: string
                              matrix:
                                type: array
                                items:
                                  type: array
                                  items:
                                    type: integer
                                    minimum: 0
                              unlabelled:
                                type: array
                                items:
                                  type: integer
                                  minimum: 0
                            required:
                              - codes
                              - matrix
                              - unlabelled
                            additionalProperties: false
                          reliability:
                            type: array
                            items:
                              type: object
                              properties:
                                low:
                                  type: number
                                high:
                                  type: number
                                from:
                                  type: number
                                  minimum: 0
                                  maximum: 1
                                to:
                                  type: number
                                  minimum: 0
                                  maximum: 1
                                cases:
                                  type: integer
                                  minimum: 0
                                stated:
                                  type: number
                                  minimum: 0
                                  maximum: 1
                                observed:
                                  type: number
                                  minimum: 0
                                  maximum: 1
                              required:
                                - low
                                - high
                                - from
                                - to
                                - cases
                                - stated
                                - observed
                              additionalProperties: false
                          accuracy_by_coverage:
                            type: array
                            items:
                              type: object
                              properties:
                                coverage:
                                  type: number
                                  minimum: 0
                                  maximum: 1
                                accuracy:
                                  type: number
                                  minimum: 0
                                  maximum: 1
                                confidence:
                                  type: number
                                  minimum: 0
                                  maximum: 1
                              required:
                                - coverage
                                - accuracy
                                - confidence
                              additionalProperties: false
                          minor:
                            type:
                              - object
                              - "null"
                            properties:
                              bills:
                                type: integer
                                minimum: 0
                              accuracy:
                                type: number
                                minimum: 0
                                maximum: 1
                              top_five:
                                type: number
                                minimum: 0
                                maximum: 1
                              calibration_error:
                                type: number
                                minimum: 0
                                maximum: 1
                              accepted:
                                type: object
                                properties:
                                  bills:
                                    type: integer
                                    minimum: 0
                                  coverage:
                                    type: number
                                    minimum: 0
                                    maximum: 1
                                  accuracy:
                                    type:
                                      - number
                                      - "null"
                                    minimum: 0
                                    maximum: 1
                                required:
                                  - bills
                                  - coverage
                                  - accuracy
                                additionalProperties: false
                            required:
                              - bills
                              - accuracy
                              - top_five
                              - calibration_error
                              - accepted
                            additionalProperties: false
                        required:
                          - bills
                          - accuracy
                          - macro_precision
                          - macro_recall
                          - macro_f1
                          - weighted_f1
                          - kappa
                          - accuracy_interval
                          - coverage_at_90
                          - calibration_error
                          - codebook
                          - bills_with_context
                          - unseen
                          - accepted
                          - agreement
                          - classifiers
                          - by_classifier
                          - topics
                          - confusion
                          - reliability
                          - accuracy_by_coverage
                          - minor
                        additionalProperties: false
                        description: What hopper evaluate --json prints.
                      cells:
                        type: array
                        items:
                          type: object
                          properties:
                            truth:
                              type: string
                            predicted:
                              type:
                                - string
                                - "null"
                            bills:
                              type: integer
                              minimum: 0
                            titles:
                              type: array
                              items:
                                type: object
                                properties:
                                  title:
                                    type: string
                                  bill_id:
                                    type:
                                      - string
                                      - "null"
                                  bills:
                                    type: integer
                                    minimum: 0
                                  confidence:
                                    type: number
                                    minimum: 0
                                    maximum: 1
                                  accepted:
                                    type: boolean
                                required:
                                  - title
                                  - bill_id
                                  - bills
                                  - confidence
                                  - accepted
                                additionalProperties: false
                          required:
                            - truth
                            - predicted
                            - bills
                            - titles
                          additionalProperties: false
                      warnings:
                        type: array
                        items:
                          type: string
                      evaluated_at:
                        type: string
                        format: date-time
                    required:
                      - evaluation
                      - cells
                      - warnings
                      - evaluated_at
                    additionalProperties: false
                required:
                  - findings
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/models/{version}/report:
    get:
      operationId: getModelReport
      summary: The same as a self-contained HTML report
      description: "Roles: admin, client."
      tags:
        - Models
      security:
        - token: []
        - session: []
      parameters:
        - schema:
            type: string
          required: true
          name: version
          in: path
      responses:
        "200":
          description: Success
          content:
            text/html:
              schema:
                type: string
                format: binary
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/settings:
    get:
      operationId: getSettings
      summary: The project's settings
      description: "Roles: admin."
      tags:
        - Project
      security:
        - token: []
        - session: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Settings"
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    patch:
      operationId: changeSettings
      summary: Change some settings
      description: "Roles: admin."
      tags:
        - Project
      security:
        - token: []
        - session: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                audit_share:
                  type: number
                  minimum: 0
                  maximum: 1
                  description: Of the bills accepted from now on, the share to audit.
                double_coding_share:
                  type: number
                  minimum: 0
                  maximum: 1
                  description: Of the bills reviewed from now on, the share to code twice.
                lease_minutes:
                  type: number
                  exclusiveMinimum: 0
                  maximum: 1440
                code_subtopics:
                  type: boolean
                  description: Whether coders are asked for subtopics.
                bills_per_hour:
                  type: number
                  minimum: 1
                  maximum: 10000
                  description: A coder's pace, for estimates of the work left.
                target_accuracy:
                  type:
                    - number
                    - "null"
                  minimum: 0.5
                  maximum: 0.995
                  description: Null leaves it to the model. A new target clears the threshold.
                threshold:
                  type:
                    - number
                    - "null"
                  minimum: 0.5
                  maximum: 1
                  description: Null is the model's own. A number turns recalibrate off.
                recalibrate:
                  type: boolean
                  description: Whether the schedule also recalibrates the threshold.
                retrain_schedule:
                  type:
                    - object
                    - "null"
                  properties:
                    cron:
                      type: string
                      maxLength: 200
                    timezone:
                      type: string
                      maxLength: 200
                  required:
                    - cron
                    - timezone
                  additionalProperties: false
                  description: Null turns it off.
                sync_schedule:
                  type:
                    - object
                    - "null"
                  properties:
                    cron:
                      type: string
                      maxLength: 200
                    timezone:
                      type: string
                      maxLength: 200
                  required:
                    - cron
                    - timezone
                  additionalProperties: false
                  description: When to fetch the sitting Congress. Null, the default, turns it off.
              additionalProperties: false
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Settings"
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/codebook:
    get:
      operationId: getCodebook
      summary: The project's codebook
      description: "Roles: admin, coder, client."
      tags:
        - Project
      security:
        - token: []
        - session: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Codebook"
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    put:
      operationId: setCodebook
      summary: Replace the codebook. Once there are bills, the new one must have all the codes of the old.
      description: "Roles: admin."
      tags:
        - Project
      security:
        - token: []
        - session: []
      parameters:
        - schema:
            type: string
            minLength: 1
            maxLength: 200
            description: A built-in codebook, or what to call the one in the body.
          required: true
          description: A built-in codebook, or what to call the one in the body.
          name: name
          in: query
      requestBody:
        required: true
        description: A table with the columns code, parent, name, description and examples. Empty for a built-in codebook.
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Codebook"
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/users:
    post:
      operationId: createUser
      summary: Add a user. All get a token, and people also get a link with which to choose a password.
      description: "Roles: admin."
      tags:
        - Users
      security:
        - token: []
        - session: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  maxLength: 200
                role:
                  type: string
                  enum:
                    - admin
                    - coder
                    - client
              required:
                - name
                - role
              additionalProperties: false
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  name:
                    type: string
                  role:
                    type: string
                    enum:
                      - admin
                      - coder
                      - client
                  active:
                    type: boolean
                  has_password:
                    type: boolean
                  created_at:
                    type: string
                    format: date-time
                  token:
                    type: string
                    description: Shown only now.
                  token_id:
                    type: string
                  sign_in_link:
                    type:
                      - string
                      - "null"
                required:
                  - name
                  - role
                  - active
                  - has_password
                  - created_at
                  - token
                  - token_id
                  - sign_in_link
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    get:
      operationId: listUsers
      summary: All users, deactivated ones too
      description: "Roles: admin."
      tags:
        - Users
      security:
        - token: []
        - session: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  users:
                    type: array
                    items:
                      $ref: "#/components/schemas/User"
                required:
                  - users
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/users/{name}:
    patch:
      operationId: changeUser
      summary: Change a user's role, or deactivate them. Their codings stay, and their tokens and sign-ins end.
      description: "Roles: admin."
      tags:
        - Users
      security:
        - token: []
        - session: []
      parameters:
        - schema:
            type: string
          required: true
          name: name
          in: path
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                role:
                  type: string
                  enum:
                    - admin
                    - coder
                    - client
                active:
                  type: boolean
              additionalProperties: false
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/User"
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/users/{name}/link:
    post:
      operationId: inviteUser
      summary: Make a one-time link with which a user chooses a new password
      description: "Roles: admin."
      tags:
        - Users
      security:
        - token: []
        - session: []
      parameters:
        - schema:
            type: string
          required: true
          name: name
          in: path
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  sign_in_link:
                    type: string
                    description: Shown only now.
                required:
                  - sign_in_link
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/users/{name}/tokens:
    get:
      operationId: listTokens
      summary: A user's tokens, without their secrets. Only an admin may name another user.
      description: "Roles: admin, coder, client."
      tags:
        - Users
      security:
        - token: []
        - session: []
      parameters:
        - schema:
            type: string
          required: true
          name: name
          in: path
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  tokens:
                    type: array
                    items:
                      type: object
                      properties:
                        id:
                          type: string
                        label:
                          type:
                            - string
                            - "null"
                        created_at:
                          type: string
                          format: date-time
                      required:
                        - id
                        - label
                        - created_at
                      additionalProperties: false
                required:
                  - tokens
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
    post:
      operationId: createToken
      summary: Make a token. Only an admin may name another user.
      description: "Roles: admin, coder."
      tags:
        - Users
      security:
        - token: []
        - session: []
      parameters:
        - schema:
            type: string
          required: true
          name: name
          in: path
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                label:
                  type: string
                  maxLength: 200
              additionalProperties: false
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  id:
                    type: string
                  label:
                    type:
                      - string
                      - "null"
                  created_at:
                    type: string
                    format: date-time
                  token:
                    type: string
                    description: Shown only now.
                required:
                  - id
                  - label
                  - created_at
                  - token
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/users/{name}/tokens/{id}:
    delete:
      operationId: revokeToken
      summary: Revoke a token. Only an admin may name another user.
      description: "Roles: admin, coder, client."
      tags:
        - Users
      security:
        - token: []
        - session: []
      parameters:
        - schema:
            type: string
          required: true
          name: name
          in: path
        - schema:
            type: string
          required: true
          name: id
          in: path
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties: {}
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /auth/sign-in:
    post:
      operationId: signIn
      summary: Sign in with a password, and get a cookie
      description: Open to all.
      tags:
        - Signing in
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  maxLength: 200
                password:
                  type: string
                  maxLength: 1000
              required:
                - name
                - password
              additionalProperties: false
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/User"
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /auth/sign-out:
    post:
      operationId: signOut
      summary: End this sign-in
      description: Open to all.
      tags:
        - Signing in
      security: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties: {}
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /auth/check-link:
    post:
      operationId: checkLink
      summary: Whom a sign-in link is for. This does not use it up.
      description: Open to all.
      tags:
        - Signing in
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                secret:
                  type: string
                  maxLength: 200
                  description: "What follows the # in the link."
              required:
                - secret
              additionalProperties: false
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  name:
                    type:
                      - string
                      - "null"
                    description: Null for the first admin, who chooses one.
                required:
                  - name
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /auth/use-link:
    post:
      operationId: useLink
      summary: Use up a sign-in link to choose a password, and get a cookie
      description: Open to all.
      tags:
        - Signing in
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                secret:
                  type: string
                  maxLength: 200
                  description: "What follows the # in the link."
                password:
                  type: string
                  minLength: 10
                  maxLength: 1000
                name:
                  type: string
                  maxLength: 200
              required:
                - secret
                - password
              additionalProperties: false
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/User"
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/me:
    get:
      operationId: getMe
      summary: Who you are
      description: "Roles: admin, coder, client."
      tags:
        - Signing in
      security:
        - token: []
        - session: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  name:
                    type: string
                  role:
                    type: string
                    enum:
                      - admin
                      - coder
                      - client
                required:
                  - name
                  - role
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/me/password:
    put:
      operationId: changePassword
      summary: Change your password, which ends your other sign-ins
      description: "Roles: admin, coder, client."
      tags:
        - Signing in
      security:
        - token: []
        - session: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                current_password:
                  type: string
                  maxLength: 1000
                password:
                  type: string
                  minLength: 10
                  maxLength: 1000
              required:
                - current_password
                - password
              additionalProperties: false
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/User"
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /healthz:
    get:
      operationId: getHealth
      summary: Whether the process is alive
      description: Open to all.
      tags:
        - Operations
      security: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: string
                    enum:
                      - ok
                required:
                  - status
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /readyz:
    get:
      operationId: getReadiness
      summary: Whether the store, the queue and the live model answer
      description: Open to all.
      tags:
        - Operations
      security: []
      responses:
        "200":
          description: Success
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: string
                    enum:
                      - ok
                required:
                  - status
                additionalProperties: false
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /metrics:
    get:
      operationId: getMetrics
      summary: Metrics for Prometheus
      description: "Roles: admin, client."
      tags:
        - Operations
      security:
        - token: []
        - session: []
      responses:
        "200":
          description: Success
          content:
            text/plain:
              schema:
                type: string
                format: binary
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
webhooks: {}
