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
  schemas:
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
    Bill:
      type: object
      properties:
        title:
          type: string
          maxLength: 20000
        bill_id:
          type:
            - string
            - "null"
          maxLength: 20000
        committees:
          anyOf:
            - type: string
              maxLength: 20000
            - type: array
              items:
                type: string
                maxLength: 20000
              maxItems: 100
            - type: "null"
        policy_area:
          type:
            - string
            - "null"
          maxLength: 20000
      required:
        - title
  parameters: {}
paths:
  /healthz:
    get:
      operationId: getHealth
      summary: Whether the process is alive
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
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /readyz:
    get:
      operationId: getReadiness
      summary: Whether the model is loaded and answers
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
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/classify:
    post:
      operationId: classify
      summary: Code titles by topic. Nothing is stored.
      security:
        - token: []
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
                      - $ref: "#/components/schemas/Bill"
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
                required:
                  - results
        default:
          description: An error
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
webhooks: {}
